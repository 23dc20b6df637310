import { MAX_MAP_SIDE } from '../../map/model';
import { type Ground, isExplored } from '../../view/ground';

/**
 * How near to land water is, known at the nodes of a coarse lattice and blended between them.
 * A node is measured when a frame first needs it, so the cost follows the view.
 */
export interface Shallows {
  readonly ground: Ground;
  readonly waters: Uint8Array;
  /** Places are counted in cells of `1 << shift` tiles, as in the light map. */
  readonly shift: number;
  readonly columns: number;
  /** From 1 in open water to 255 in a pond, or 0 until measured. */
  readonly nodes: Uint8Array;
}

const GAP_BITS = 2;
const GAP = 1 << GAP_BITS;
/** How many nodes away land still counts. */
const REACH = 2;

let scratch: Uint8Array | undefined;

export function createShallows(ground: Ground, waters: Uint8Array, shift: number): Shallows {
  scratch ??= new Uint8Array((MAX_MAP_SIDE / GAP + 2) ** 2);
  const columns = (ground.width >> (GAP_BITS + shift)) + 2;
  const nodes = scratch.fill(0, 0, columns * ((ground.height >> (GAP_BITS + shift)) + 2));
  return { ground, waters, shift, columns, nodes };
}

/** From 1 in open water to 255 in a pond. */
export function shallownessAt(shallows: Shallows, x: number, y: number): number {
  const { nodes, columns } = shallows;
  const column = x >> GAP_BITS;
  const row = y >> GAP_BITS;
  const at = row * columns + column;
  const a = nodes[at] || measure(shallows, column, row);
  const b = nodes[at + 1] || measure(shallows, column + 1, row);
  const c = nodes[at + columns] || measure(shallows, column, row + 1);
  const d = nodes[at + columns + 1] || measure(shallows, column + 1, row + 1);
  const across = x & (GAP - 1);
  const above = a * GAP + (b - a) * across;
  const below = c * GAP + (d - c) * across;
  return (above * GAP + (below - above) * (y & (GAP - 1))) >> (2 * GAP_BITS);
}

/** Unexplored land does not count, or the water would give it away. */
function measure(
  { ground, waters, shift, columns, nodes }: Shallows,
  column: number,
  row: number,
): number {
  const { width, height, terrain } = ground;
  let land = 0;
  for (let j = -REACH; j <= REACH; j++) {
    const y = Math.min(Math.max(((row + j) * GAP) << shift, 0), height - 1);
    for (let i = -REACH; i <= REACH; i++) {
      const x = Math.min(Math.max(((column + i) * GAP) << shift, 0), width - 1);
      if (waters[terrain[y * width + x]] || !isExplored(ground, x, y)) continue;
      land += (REACH + 1 - Math.abs(i)) * (REACH + 1 - Math.abs(j));
    }
  }
  const value = Math.min(1 + land * 6, 255);
  nodes[row * columns + column] = value;
  return value;
}
