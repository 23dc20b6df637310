import { compass, Direction, stepsOf } from '../directions';

const tables: Uint8Array[] = [];

/** Where a table of onward steps holds those of a tile with these links. */
export const onwardIndex = (links: number, arrival: number): number =>
  links * (Direction.None + 1) + arrival;

/**
 * The steps worth trying from a tile. A turn is left out if the tile before surely has a cheaper
 * way to the same place, or an equal one that ends with a straight step (in four directions, a
 * step along y). No turn of more than 90° is ever cheapest.
 */
export function onwardSteps(directions: 4 | 8, backward: boolean): Uint8Array {
  const key = directions + +backward;
  if (tables[key]) return tables[key];
  const table = new Uint8Array(onwardIndex(0x10000, 0));
  for (let links = 0; links <= 0xffff; links++) {
    const steps = stepsOf(links) & compass(directions);
    const left = ~needlessTurns(links, -1, directions, backward);
    const right = ~needlessTurns(links, 1, directions, backward);
    for (let arrival = 0, ahead = 1; arrival < 8; arrival++, ahead *= 2) {
      // Each turn moves the bit round, and what spills into the high byte is folded back.
      const slight = ((right & ahead) << 1) | ((left & ahead) << 7);
      const square = (((right >> 8) & ahead) << 2) | (((left >> 8) & ahead) << 6);
      table[onwardIndex(links, arrival)] = steps & stepsOf(ahead | slight | square);
    }
    table[onwardIndex(links, Direction.None)] = steps;
  }
  tables[key] = table;
  return table;
}

/**
 * The arrivals after which a turn to one side is needless: a byte for 45°, then one for 90°. Each
 * neighbour is named by the turn that leads to it, so `back` is the tile before.
 */
function needlessTurns(links: number, side: number, directions: 4 | 8, backward: boolean): number {
  const noDearer = (links & 0xff) * 0x101;
  const noCheaper = (links >> 8) * 0x101;
  const open = noDearer | noCheaper;
  // Shifting by these brings a neighbour's bit to that of the arrival.
  const slight = side & 7;
  const square = (2 * side) & 7;
  const sharp = (3 * side) & 7;
  const back = 4;
  if (directions === 4) return ((noDearer >> sharp) & (0x44 | ~(noCheaper >> sharp))) << 8;

  // The other way changes the length of the step into one end, so that end's cost matters too.
  const suitsDiagonalLast = backward ? noCheaper >> back : noDearer >> slight;
  const suitsDiagonalFirst = backward ? noDearer >> back : noCheaper >> slight;
  const mayTie = (noCheaper >> sharp) & suitsDiagonalFirst;
  const straight = 0x55 & (open >> sharp);
  const diagonal = 0xaa & (noDearer >> sharp);
  const slightTurns =
    (straight & (noDearer >> square) & suitsDiagonalFirst) |
    (diagonal & (open >> square) & suitsDiagonalLast & ~mayTie);
  const squareTurns = (straight & (noDearer >> (backward ? back : square))) | diagonal;
  return slightTurns | (squareTurns << 8);
}
