import type { IsoMap, Tile } from '@x/iso-map';

export interface PlainField {
  readonly costs: Float64Array;
  readonly nextTiles: Int32Array;
}

export const STEPS_X = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEPS_Y = [0, 1, 0, -1, 1, 1, -1, -1];

/** A binary heap on typed arrays. */
class Heap {
  size = 0;
  readonly keys: Float64Array;
  readonly tiles: Int32Array;

  constructor(capacity: number) {
    this.keys = new Float64Array(capacity);
    this.tiles = new Int32Array(capacity);
  }

  push(key: number, tile: number): void {
    let hole = this.size++;
    for (let parent = (hole - 1) >> 1; hole && this.keys[parent] > key; parent = (hole - 1) >> 1) {
      this.put(hole, this.keys[parent], this.tiles[parent]);
      hole = parent;
    }
    this.put(hole, key, tile);
  }

  dropLeast(): void {
    const { keys, tiles } = this;
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = hole * 2 + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      this.put(hole, keys[child], tiles[child]);
      hole = child;
    }
    this.put(hole, keys[last], tiles[last]);
  }

  private put(index: number, key: number, tile: number): void {
    this.keys[index] = key;
    this.tiles[index] = tile;
  }
}

/**
 * The textbook flow field towards an open goal: the baseline, and the source of right answers.
 * `barred` has, for each tile, a bit for each neighbour from which it cannot be entered.
 */
export function heapDijkstra(
  map: IsoMap,
  goal: Tile,
  directions: 4 | 8 = 8,
  barred?: Uint8Array,
): PlainField {
  const { width, height, terrain, blocked } = map;
  const prices = Float64Array.from(map.terrainTypes, ({ cost }) => cost ?? 0);
  const open = new Uint8Array(terrain.length);
  for (let i = 0; i < open.length; i++) open[i] = prices[terrain[i]] && !blocked[i] ? 1 : 0;
  const costs = new Float64Array(terrain.length).fill(Infinity);
  const nextTiles = new Int32Array(terrain.length);
  const heap = new Heap(terrain.length);
  costs[goal.y * width + goal.x] = 0;
  heap.push(0, goal.y * width + goal.x);
  while (heap.size) {
    const cost = heap.keys[0];
    const tile = heap.tiles[0];
    heap.dropLeast();
    if (cost > costs[tile]) continue;
    const x = tile % width;
    const y = (tile - x) / width;
    const price = prices[terrain[tile]];
    for (let step = 0; step < directions; step++) {
      const nearX = x + STEPS_X[step];
      const nearY = y + STEPS_Y[step];
      const near = nearY * width + nearX;
      if (nearX < 0 || nearY < 0 || nearX >= width || nearY >= height || !open[near]) continue;
      if (step > 3 && !(open[y * width + nearX] && open[nearY * width + x])) continue;
      if (barred && barred[tile] & (1 << step)) continue;
      const total = cost + (step > 3 ? price * Math.SQRT2 : price);
      if (total >= costs[near]) continue;
      costs[near] = total;
      nextTiles[near] = tile;
      heap.push(total, near);
    }
  }
  return { costs, nextTiles };
}
