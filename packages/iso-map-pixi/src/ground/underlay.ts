import type { IsoMap, TileRect } from '@x/iso-map';
import {
  clipRect,
  footprintsOf,
  growRect,
  haveSameFootprints,
  holdsTile,
} from '@x/iso-map/internal';
import { type Bridges, MAX_BRIDGE_WIDTH } from '../works/bridges';

/** What `blocked` holds in an underlay. */
export const Blocked = { Bare: 1, Built: 2 } as const;

/**
 * A map as its ground is painted. Water flows on under its bridges, and its blocked tiles tell
 * whether anything is built on them.
 */
export interface Underlay {
  readonly map: IsoMap;
  /** The map that it was made from. */
  readonly source: IsoMap;
  /** By index: the water under each tile of a bridge. */
  readonly spanned: ReadonlyMap<number, number>;
}

/** Given the last underlay, it looks for bridges only round the tiles that have been `edited` since. */
export function layUnder(
  source: IsoMap,
  bridges: Bridges,
  last?: Underlay,
  edited: readonly TileRect[] = [{ x: 0, y: 0, width: source.width, height: source.height }],
): Underlay {
  if (last?.source === source) return last;
  const isSameTerrain = last?.source.terrain === source.terrain;
  const isSameBlocked =
    last?.source.blocked === source.blocked && haveSameFootprints(last.source, source);
  const spanned = isSameTerrain
    ? last.spanned
    : respan(source, bridges, new Map(last?.spanned), edited);
  const terrain = isSameTerrain ? last.map.terrain : flood(source, spanned);
  const blocked = isSameBlocked ? last.map.blocked : markBuilt(source);
  return { source, spanned, map: { ...source, terrain, blocked } };
}

function respan(
  map: IsoMap,
  bridges: Bridges,
  spanned: Map<number, number>,
  edited: readonly TileRect[],
): Map<number, number> {
  const { width } = map;
  const rects = edited.map((it) => clipRect(map, growRect(it, MAX_BRIDGE_WIDTH)) as TileRect);
  for (const index of spanned.keys()) {
    const tile = { x: index % width, y: Math.floor(index / width) };
    if (rects.some((it) => holdsTile(it, tile))) spanned.delete(index);
  }
  for (const rect of rects) {
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      const row = map.terrain.subarray(y * width, y * width + rect.x + rect.width);
      for (const road of bridges.roads) {
        for (let x = row.indexOf(road, rect.x); x >= 0; x = row.indexOf(road, x + 1)) {
          const water = bridges.waterUnder(map, { x, y });
          if (water !== null) spanned.set(y * width + x, water);
        }
      }
    }
  }
  return spanned;
}

function flood(map: IsoMap, spanned: Underlay['spanned']): Uint8Array {
  if (spanned.size === 0) return map.terrain;
  const terrain = new Uint8Array(map.terrain);
  for (const [index, water] of spanned) terrain[index] = water;
  return terrain;
}

function markBuilt(map: IsoMap): Uint8Array {
  const footprints = footprintsOf(map);
  if (footprints.length === 0) return map.blocked;
  const blocked = new Uint8Array(map.blocked);
  for (const { x, y, width, height } of footprints) {
    for (let row = y; row < y + height; row++) {
      blocked.fill(Blocked.Built, row * map.width + x, row * map.width + x + width);
    }
  }
  return blocked;
}
