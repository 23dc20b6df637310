import { forEachChangedStretch } from '../../map/differences';
import { haveSameFootprints } from '../../map/footprints';
import type { Tile, TileRect } from '../../map/model';
import { uniteRects } from '../../map/rect';
import { tileAtIndex } from '../../map/tiles';
import { hasBarriers, isBarred } from '../barriers';
import { opposite, stepOffset, stepX, stepY } from '../directions';
import type { Cliffs, CostMap } from '../model';
import { columnOf, isShut, rowOf } from '../places';

/** Whether two maps can differ only in their tiles. */
export function haveSameRules(a: CostMap, b: CostMap): boolean {
  return (
    a.width === b.width &&
    a.height === b.height &&
    a.options.directions === b.options.directions &&
    a.options.unitSize === b.options.unitSize &&
    !a.options.flies === !b.options.flies &&
    areEqual(a.costs, b.costs) &&
    haveSameLimits(a.cliffs, b.cliffs)
  );
}

const areEqual = (a: Float64Array, b: Float64Array): boolean =>
  a.length === b.length && a.every((value, i) => value === b[i]);

function haveSameLimits(a?: Cliffs, b?: Cliffs): boolean {
  if (!a || !b) return a === b;
  return (
    a.maxClimb === b.maxClimb &&
    a.maxDrop === b.maxDrop &&
    areEqual(a.bases, b.bases) &&
    areEqual(a.scales, b.scales)
  );
}

/** Whether two maps with the same rules surely have the same routes. It reads no grid. */
export const shareGrids = (a: CostMap, b: CostMap): boolean =>
  a.terrain === b.terrain &&
  a.blocked === b.blocked &&
  a.closedSteps === b.closedSteps &&
  a.cliffs?.relief === b.cliffs?.relief &&
  a.cliffs?.uplift === b.cliffs?.uplift &&
  !findChangedGateways(a, b).length &&
  (a.built && b.built ? haveSameFootprints(a.built, b.built) : a.built === b.built);

function findChangedGateways({ gateways: old }: CostMap, { gateways: now }: CostMap): number[] {
  if (old === now) return [];
  const tiles = Object.keys({ ...old, ...now }).map(Number);
  return tiles.filter((tile) => old?.[tile] !== now?.[tile]);
}

export const costOfTile = (map: CostMap, tile: number): number =>
  isShut(map, tile) ? Infinity : map.costs[map.terrain[tile]];

/**
 * The tiles whose cost, or whose steps in or out, differ between two maps with the same rules. Some
 * may come twice.
 */
export function findChangedTiles(before: CostMap, after: CostMap): number[] {
  const tiles: number[] = [];
  const compare = (start: number, end: number): void => {
    for (let tile = start; tile < end; tile++) {
      if (isEasier(before, after, tile) || isEasier(after, before, tile)) tiles.push(tile);
    }
  };
  const compareGrids = (old?: Uint8Array | Int8Array, now?: Uint8Array | Int8Array): void => {
    if (old === now) return;
    const blank = (): Uint8Array => new Uint8Array(after.terrain.length);
    forEachChangedStretch(old ?? blank(), now ?? blank(), compare);
  };
  compareGrids(before.terrain, after.terrain);
  compareGrids(before.blocked, after.blocked);
  compareGrids(before.closedSteps, after.closedSteps);
  compareGrids(before.cliffs?.relief, after.cliffs?.relief);
  compareGrids(before.cliffs?.uplift?.levels, after.cliffs?.uplift?.levels);
  for (const tile of findChangedGateways(before, after)) compare(tile, tile + 1);
  return tiles;
}

/** Whether a tile costs less than it did, or has lost a barrier on some way in or out. */
export function isEasier(before: CostMap, after: CostMap, tile: number): boolean {
  if (costOfTile(after, tile) < costOfTile(before, tile)) return true;
  if (!hasBarriers(before)) return false;
  const { width, height } = before;
  const isFreed = (from: number, direction: number): boolean =>
    isBarred(before, from, direction) && !isBarred(after, from, direction);
  for (let direction = 0; direction < 8; direction++) {
    const x = columnOf(tile, width) + stepX(direction);
    const y = rowOf(tile, width) + stepY(direction);
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const next = tile + stepOffset(direction, width);
    if (isFreed(tile, direction) || isFreed(next, opposite(direction))) return true;
  }
  return false;
}

/** The rectangles round the tiles that are harder and easier to pass than they were. */
export interface RouteChanges {
  readonly dearer: TileRect | null;
  readonly cheaper: TileRect | null;
}

/** Under other rules, every tile has changed. */
export function boundChanges(before: CostMap, after: CostMap): RouteChanges {
  if (!haveSameRules(before, after)) {
    const everywhere = { x: 0, y: 0, width: after.width, height: after.height };
    return { dearer: everywhere, cheaper: everywhere };
  }
  const tiles = findChangedTiles(before, after);
  const boundEasier = (a: CostMap, b: CostMap): TileRect | null =>
    tiles.reduce((rect: TileRect | null, tile) => {
      if (!isEasier(a, b, tile)) return rect;
      const own = { ...tileAtIndex(after, tile), width: 1, height: 1 };
      return rect ? uniteRects(rect, own) : own;
    }, null);
  return { dearer: boundEasier(after, before), cheaper: boundEasier(before, after) };
}

/**
 * The places whose steps depend on a tile: those from which the unit covers it, and their
 * neighbours.
 */
export function placesAffectedBy(map: CostMap, tile: number): { least: Tile; most: Tile } {
  const { x, y } = tileAtIndex(map, tile);
  const size = map.options.unitSize;
  return {
    least: { x: Math.max(x - size, 0), y: Math.max(y - size, 0) },
    most: { x: Math.min(x + 1, map.width - 1), y: Math.min(y + 1, map.height - 1) },
  };
}
