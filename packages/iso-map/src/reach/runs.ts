import type { IsoMap } from '../map/model';

/** Stretches of tiles along the rows of a map, in the order of their indices. */
export interface Runs {
  /** The index of each run's first tile. */
  readonly starts: readonly number[];
  /** The index after each run's last tile. */
  readonly ends: readonly number[];
}

/** The runs of the tiles that `belong`, judged by their terrain and whether they are blocked. */
export function findRuns(
  map: IsoMap,
  belongs: (terrain: number, blocked: number) => boolean,
): Runs {
  const { width, terrain, blocked } = map;
  const terrains = new DataView(terrain.buffer, terrain.byteOffset);
  const blocks = new DataView(blocked.buffer, blocked.byteOffset);
  const starts: number[] = [];
  const ends: number[] = [];
  for (let i = 0, rowEnd = width; i < terrain.length; rowEnd += width) {
    let isInside = false;
    while (i < rowEnd) {
      if (belongs(terrain[i], blocked[i]) !== isInside) {
        isInside = !isInside;
        (isInside ? starts : ends).push(i);
      }
      i = skipAlike(terrains, blocks, i, rowEnd);
    }
    if (isInside) ends.push(i);
  }
  return { starts, ends };
}

/** Steps past a tile and past those like it, which lie together and are compared four at a time. */
function skipAlike(terrains: DataView, blocks: DataView, from: number, end: number): number {
  const terrain = Math.imul(terrains.getUint8(from), 0x01010101);
  const blocked = Math.imul(blocks.getUint8(from), 0x01010101);
  let i = from + 1;
  for (; i + 4 <= end; i += 4) {
    const unlike = (terrains.getInt32(i) ^ terrain) | (blocks.getInt32(i) ^ blocked);
    if (unlike) return i + (Math.clz32(unlike) >> 3);
  }
  return i;
}
