import { bit, compass, NO_DIRECTION } from '../directions';

const tables: Uint8Array[] = [];

/**
 * The steps worth trying from a tile, at `arrival << 8 | alike`, where `alike` has the directions
 * of its neighbours of equal cost. A step is left out if the tile before has a cheaper way to the
 * same place, or an equal one that ends with a straight step (in four directions, a step along y).
 */
export function onwardSteps(directions: 4 | 8): Uint8Array {
  tables[directions] ??= Uint8Array.from({ length: (NO_DIRECTION + 1) << 8 }, (_, index) => {
    const arrival = index >> 8;
    const steps = (side: number): number => stepsToSide(directions, arrival, index & 0xff, side);
    return compass(directions) & (arrival === NO_DIRECTION ? 0xff : steps(1) | steps(-1));
  });
  return tables[directions];
}

/** Going on, and the turns of 45° and 90° to one side. No sharper turn is ever cheapest. */
function stepsToSide(directions: 4 | 8, arrival: number, alike: number, side: number): number {
  const [ahead, slight, square, sharp, back] = [0, 1, 2, 3, 4].map((turn) =>
    bit(arrival + turn * side),
  );
  const unlessAlike = (step: number, way: number): number =>
    (step | way | back) & ~alike ? step : 0;
  if (directions === 4) return ahead | (arrival & 2 ? unlessAlike(square, sharp) : square);
  if (arrival & 1) return ahead | slight | unlessAlike(square, sharp);
  return ahead | unlessAlike(slight, square | sharp) | unlessAlike(square, sharp);
}
