import { ONE_IN_EACH_BYTE } from '../map/bits';
import type { IsoMap } from '../map/model';

/** Stretches of tiles along one row, in order: each is its first x, then the x after its last. */
export type Runs = readonly number[];

export const NO_RUN = -1;

/** Which of a row's runs holds this column, or `NO_RUN`. */
export function runAt(runs: Runs, x: number): number {
  let passed = 0;
  for (let end = runs.length; passed < end; ) {
    const middle = (passed + end) >> 1;
    if (runs[middle] <= x) passed = middle + 1;
    else end = middle;
  }
  // Starts and ends alternate, so a column is inside once it has passed an odd number of them.
  return passed & 1 ? passed >> 1 : NO_RUN;
}

/** For each row, the runs of the tiles that `belong`, judged by their terrain and blocking. */
export function findRowRuns(
  { width, height, terrain, blocked }: IsoMap,
  belongs: (terrain: number, blocked: number) => boolean,
): Runs[] {
  const terrains = new DataView(terrain.buffer, terrain.byteOffset);
  const blocks = new DataView(blocked.buffer, blocked.byteOffset);
  const rows: Runs[] = [];
  for (let y = 0; y < height; y++) {
    const runs: number[] = [];
    const rowStart = y * width;
    const rowEnd = rowStart + width;
    let isInside = false;
    for (let i = rowStart; i < rowEnd; i = skipAlike(terrains, blocks, i, rowEnd)) {
      if (belongs(terrain[i], blocked[i]) === isInside) continue;
      isInside = !isInside;
      runs.push(i - rowStart);
    }
    if (isInside) runs.push(width);
    rows.push(runs);
  }
  return rows;
}

/** The runs of one terrain in row `y`. Where it is rare, this is much quicker than `findRowRuns`. */
export function findTerrainRuns(map: IsoMap, y: number, terrain: number): number[] {
  const row = map.terrain.subarray(y * map.width, (y + 1) * map.width);
  const runs: number[] = [];
  for (let x = row.indexOf(terrain); x >= 0; x = row.indexOf(terrain, x)) {
    runs.push(x);
    while (x < row.length && row[x] === terrain) x++;
    runs.push(x);
  }
  return runs;
}

/** Steps past a tile and past those like it, which lie together and are compared four at a time. */
function skipAlike(terrains: DataView, blocks: DataView, from: number, end: number): number {
  const terrain = Math.imul(terrains.getUint8(from), ONE_IN_EACH_BYTE);
  const blocked = Math.imul(blocks.getUint8(from), ONE_IN_EACH_BYTE);
  let i = from + 1;
  for (; i + 4 <= end; i += 4) {
    const unlike = (terrains.getInt32(i) ^ terrain) | (blocks.getInt32(i) ^ blocked);
    // The words are big-endian, so each eight leading zeros are one more tile that is alike.
    if (unlike) return i + (Math.clz32(unlike) >> 3);
  }
  return i;
}
