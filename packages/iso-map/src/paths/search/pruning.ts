import { bit, compass, Direction } from '../directions';

const tables: Uint8Array[] = [];

/**
 * The steps worth trying from a tile, at `arrival << 8 | alike`, where `alike` has the directions
 * of its neighbours of equal cost. A step is left out if the tile before has a cheaper way to the
 * same place, or an equal one that ends with a straight step (in four directions, a step along y).
 */
export function onwardSteps(directions: 4 | 8, backward: boolean): Uint8Array {
  /** Going on, and the turns of 45° and 90° to one side. No sharper turn is ever cheapest. */
  const stepsToSide = (arrival: number, alike: number, side: number): number => {
    const turn = (eighths: number): number => bit(arrival + eighths * side);
    const unlessAlike = (step: number, others: number): number => (others & ~alike ? step : 0);
    const [ahead, slight, square, sharp, back] = [0, 1, 2, 3, 4].map(turn);
    if (directions === 4) return ahead | (arrival & 2 ? unlessAlike(square, sharp) : square);
    if (arrival & 1) return ahead | slight | unlessAlike(square, sharp);
    // The other way changes the length of the step into one end, so that end's cost matters too.
    return (
      ahead |
      unlessAlike(slight, square | sharp | (backward ? back : slight)) |
      unlessAlike(square, sharp | (backward ? back : square))
    );
  };
  const stepsAt = (_: number, index: number): number => {
    const [arrival, alike] = [index >> 8, index & 0xff];
    if (arrival === Direction.None) return compass(directions);
    return stepsToSide(arrival, alike, 1) | stepsToSide(arrival, alike, -1);
  };
  const key = directions + +backward;
  tables[key] ??= new Uint8Array((Direction.None + 1) << 8).map(stepsAt);
  return tables[key];
}

/** The bits of the directions that leave no turn worth trying where all neighbours are alike. */
export const runningDirections = (directions: 4 | 8): number => (directions === 8 ? 0x55 : 0x44);
