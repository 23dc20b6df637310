import type { Tile } from '../../map/model';
import { tileIndex } from '../../map/tiles';
import { bit, compass, opposite, STEP_X, STEP_Y } from '../directions';
import type { Pathfinder } from '../model';

/** The notes of one search, valid until the next begins. */
export interface Sheet {
  readonly pathfinder: Pathfinder;
  /** The least cost yet found for each tile. */
  readonly best: Float64Array;
  /** For each tile: a search's stamp, the steps that it cuts, two flags and a direction. */
  readonly marks: Int32Array;
  /** Whatever has a lower mark was left by an earlier search, so nothing needs clearing. */
  readonly stamp: number;
}

/** The direction of the step that reached the tile. */
export const ARRIVAL = 0xf;
export const GOAL = 0x10;
const AVOIDED = 0x20;
export const CUTS_SHIFT = 6;
const STAMP_STEP = 1 << (CUTS_SHIFT + 8);
const LAST_STAMP = 2 ** 30 - STAMP_STEP;

/** Costs that differ by less than this differ only by rounding. */
export const TOLERANCE = 1e-8;

let latest: Omit<Sheet, 'pathfinder'> | undefined;

/** A blank sheet, on which the tiles to avoid are closed. */
export function beginSearch(pathfinder: Pathfinder, avoid: readonly Tile[]): Sheet {
  const area = pathfinder.links.length;
  if (!latest || latest.marks.length < area) {
    latest = { best: new Float64Array(area), marks: new Int32Array(area), stamp: 0 };
  }
  const { best, marks } = latest;
  if (latest.stamp === LAST_STAMP) marks.fill(0);
  latest = { best, marks, stamp: (latest.stamp % LAST_STAMP) + STAMP_STEP };
  const sheet = { pathfinder, best, marks, stamp: latest.stamp };
  const size = pathfinder.options.unitSize;
  for (const tile of avoid) {
    tileIndex(pathfinder, tile, 'avoid');
    for (let y = Math.max(tile.y - size + 1, 0); y <= tile.y; y++) {
      for (let x = Math.max(tile.x - size + 1, 0); x <= tile.x; x++) close(sheet, x, y);
    }
  }
  return sheet;
}

/** Cuts the steps into a tile, and the diagonal ones that pass beside it. */
function close(sheet: Sheet, x: number, y: number): void {
  const { width, height } = sheet.pathfinder;
  addMark(sheet, y * width + x, AVOIDED);
  for (let direction = 0; direction < 8; direction++) {
    const nextX = x + STEP_X[direction];
    const nextY = y + STEP_Y[direction];
    if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
    const back = opposite(direction);
    const cuts = bit(back) | (back & 1 ? 0 : bit(back - 1) | bit(back + 1));
    addMark(sheet, nextY * width + nextX, cuts << CUTS_SHIFT);
  }
}

export function addMark({ best, marks, stamp }: Sheet, tile: number, mark: number): void {
  if (marks[tile] < stamp) {
    marks[tile] = stamp;
    best[tile] = Infinity;
  }
  marks[tile] |= mark;
}

const markOf = ({ marks, stamp }: Sheet, tile: number): number =>
  marks[tile] < stamp ? 0 : marks[tile];

export const costOf = ({ best, marks, stamp }: Sheet, tile: number): number =>
  marks[tile] < stamp ? Infinity : best[tile];

export const isAvoided = (sheet: Sheet, tile: number): boolean =>
  (markOf(sheet, tile) & AVOIDED) !== 0;

/** The bits of the directions in which this search may leave a tile. */
export const stepsFrom = (sheet: Sheet, tile: number): number =>
  sheet.pathfinder.links[tile] &
  ~(markOf(sheet, tile) >> CUTS_SHIFT) &
  compass(sheet.pathfinder.options.directions);
