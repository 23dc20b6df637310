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
    const left = needlessTurns(links, -1, directions, backward);
    const right = needlessTurns(links, 1, directions, backward);
    for (let arrival = 0; arrival < 8; arrival++) {
      const kept = (needless: number): number => (~needless >> arrival) & 1;
      const fan =
        1 |
        (kept(right) << 1) |
        (kept(right >> 8) << 2) |
        (kept(left >> 8) << 6) |
        (kept(left) << 7);
      table[onwardIndex(links, arrival)] = steps & turned(fan, -arrival);
    }
    table[onwardIndex(links, Direction.None)] = steps;
  }
  tables[key] = table;
  return table;
}

/** For each direction, the bit of the one that lies so many eighths further round. */
const turned = (bits: number, eighths: number): number =>
  (((bits & 0xff) * 0x101) >> (eighths & 7)) & 0xff;

/**
 * The arrivals after which a turn to one side is needless: a byte for 45°, then one for 90°. The
 * neighbours are numbered by eighths from straight on, so 4 is the tile before.
 */
function needlessTurns(links: number, side: number, directions: 4 | 8, backward: boolean): number {
  const noDearer = (neighbour: number): number => turned(links, neighbour * side);
  const noCheaper = (neighbour: number): number => turned(links >> 8, neighbour * side);
  const open = (neighbour: number): number => noDearer(neighbour) | noCheaper(neighbour);
  if (directions === 4) return (noDearer(3) & (0x44 | ~noCheaper(3))) << 8;

  // The other way changes the length of the step into one end, so that end's cost matters too.
  const diagonalLast = backward ? noCheaper(4) : noDearer(1);
  const diagonalFirst = backward ? noDearer(4) : noCheaper(1);
  const straight = 0x55 & open(3);
  const diagonal = 0xaa & noDearer(3);
  const slight =
    (straight & noDearer(2) & diagonalFirst) |
    (diagonal & open(2) & diagonalLast & ~(noCheaper(3) & diagonalFirst));
  const square = (straight & noDearer(backward ? 4 : 2)) | diagonal;
  return slight | (square << 8);
}
