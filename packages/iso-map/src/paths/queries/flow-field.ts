import type { MapSize, Tile } from '../../map/model';
import { tileIndex } from '../../map/tiles';
import { bit, NO_DIRECTION, opposite, STEP_X, STEP_Y, stepLength, stepOffset } from '../directions';
import type { Box, Pathfinder, PathOptions } from '../model';
import { NO_REGION, regionAt } from '../pathfinder/regions';
import { boxAround } from '../search/estimate';
import {
  ARRIVAL,
  beginSearch,
  costOf,
  isAvoided,
  type Sheet,
  stepsFrom,
  TOLERANCE,
} from '../search/sheet';
import { canStart, readOptions, tileAt, tilesAround } from './query';
import { flood } from './reachable';

/** The way to the nearest goal from each tile. Read it with `nextStep` and `costToGoal`. */
export interface FlowField extends MapSize {
  /** The part of the map that the two grids cover, row by row. */
  readonly box: Box;
  /** `Infinity` where no goal can be reached. */
  readonly costs: Float32Array;
  /** From 0 for +x, through 2 for +y, round to 7. It is 8 where there is no step to take. */
  readonly directions: Uint8Array;
}

/** One search that any number of units can follow, towards one goal or the nearest of many. */
export function createFlowField(
  pathfinder: Pathfinder,
  goals: Tile | readonly Tile[],
  options: PathOptions = {},
): FlowField {
  const { width, height } = pathfinder;
  const { range, avoid, maxCost } = readOptions(options);
  const centres = [goals].flat();
  for (const goal of centres) tileIndex(pathfinder, goal, 'goals');
  const sheet = beginSearch(pathfinder, avoid);
  const ends = tilesAround(pathfinder, centres, 0, range);
  const isOpen = (tile: number): boolean =>
    regionAt(pathfinder, tile) !== NO_REGION && !isAvoided(sheet, tile);
  const reached = flood(sheet, ends.filter(isOpen), maxCost, true);
  const box = ends.every(isOpen) ? reached : enclose(reached, boxAround(width, ends));

  const area = Math.max(box.right - box.left + 1, 0) * Math.max(box.bottom - box.top + 1, 0);
  const costs = new Float32Array(area);
  const field = { width, height, box, costs, directions: new Uint8Array(area) };
  for (let y = box.top; y <= box.bottom; y++) copyRow(sheet, field, y, maxCost + TOLERANCE);
  // A unit that starts on a closed goal has arrived, though no other can get there.
  for (const end of ends) {
    const { x, y } = tileAt(width, end);
    if (canStart(pathfinder, x, y)) write(field, placeOf(box, x, y), 0, NO_DIRECTION);
  }
  return field;
}

const enclose = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

function copyRow(sheet: Sheet, field: FlowField, y: number, limit: number): void {
  const { pathfinder, marks } = sheet;
  const { width, terrain, costs } = pathfinder;
  const { left, right } = field.box;
  for (let x = left, place = placeOf(field.box, x, y); x <= right; x++, place++) {
    const tile = y * width + x;
    let cost = costOf(sheet, tile);
    let direction = opposite(marks[tile] & ARRIVAL);
    // The search enters no blocked tile, but a unit may leave one.
    if (cost === Infinity && costs[terrain[tile]] < Infinity && canStart(pathfinder, x, y)) {
      for (let exit = 0, steps = stepsFrom(sheet, tile); exit < 8; exit++) {
        if (!(steps & bit(exit))) continue;
        const next = tile + stepOffset(exit, width);
        const total = costOf(sheet, next) + stepLength(exit) * costs[terrain[next]];
        if (total < cost) [cost, direction] = [total, exit];
      }
    }
    if (cost < Infinity && cost <= limit) write(field, place, cost, direction);
    else write(field, place, Infinity, NO_DIRECTION);
  }
}

function write(field: FlowField, place: number, cost: number, direction: number): void {
  field.costs[place] = cost;
  field.directions[place] = direction;
}

/** The tile's index in a field's grids, or -1 outside them. */
function placeOf({ left, top, right, bottom }: Box, x: number, y: number): number {
  if (x < left || x > right || y < top || y > bottom) return -1;
  return (y - top) * (right - left + 1) + x - left;
}

/** The next tile of a cheapest route, or `null` at a goal and where none can be reached. */
export function nextStep(field: FlowField, tile: Tile): Tile | null {
  tileIndex(field, tile);
  const place = placeOf(field.box, tile.x, tile.y);
  const direction = place < 0 ? NO_DIRECTION : field.directions[place];
  if (direction === NO_DIRECTION) return null;
  return { x: tile.x + STEP_X[direction], y: tile.y + STEP_Y[direction] };
}

/** What the cheapest route from this tile to a goal costs, or `Infinity` if there is none. */
export function costToGoal(field: FlowField, tile: Tile): number {
  tileIndex(field, tile);
  const place = placeOf(field.box, tile.x, tile.y);
  return place < 0 ? Infinity : field.costs[place];
}
