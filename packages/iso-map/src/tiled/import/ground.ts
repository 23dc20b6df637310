import type { Chunk, Layer, TiledMap } from '../document/model';
import { quote } from '../document/properties';
import { decodeGids, GID_MASK } from '../layer-data/gids';
import { copyOverlap, type Rectangle } from '../rectangle';
import { checkSides, chunksOf, extentOf } from './extent';
import type { TileMeaning } from './terrain-mapping';

/** What the tile layers make of each cell of a rectangle. */
export interface Ground {
  readonly area: Rectangle;
  readonly terrain: Uint8Array;
  /** `HAS_TILE`, `HAS_TERRAIN` and `BLOCKS`. */
  readonly flags: Uint8Array;
}

export const BLOCKS = 1;
export const HAS_TERRAIN = 2;
const HAS_TILE = 4;

export type Meaning = (gid: number, path: string) => TileMeaning;

/** A tile's flags, above its terrain's byte. */
type Effect = (gid: number, x: number, y: number) => number;

/** Lays the layers on each other from the bottom up, and notes those that give anything. */
export function readGround(
  map: TiledMap,
  layers: readonly Layer[],
  meaning: Meaning,
): { ground: Ground; used: Set<Layer> } {
  const ground = createGround(extentOf(map, layers));
  const effects = new Map<number, number>();
  const used = new Set<Layer>();
  for (const layer of layers) {
    const path = `layer ${quote(layer.name)}`;
    let flags = 0;
    const effect: Effect = (gid, x, y) => {
      let known = effects.get(gid);
      if (known === undefined) {
        known = toEffect(meaning(gid, `${path}, cell (${x}, ${y})`));
        if (effects.size < MAX_REMEMBERED) effects.set(gid, known);
      }
      flags |= known >> 8;
      return known;
    };
    for (const chunk of chunksOf(layer, map)) {
      const place = chunk === layer ? path : `${path}, chunk (${chunk.x}, ${chunk.y})`;
      layChunk(ground, chunk, decodeGids(chunk, layer, place), effect);
    }
    if (flags & (HAS_TERRAIN | BLOCKS)) used.add(layer);
  }
  return { ground: map.infinite ? trim(ground) : ground, used };
}

/** Far more than any real map has kinds of tile, and far fewer than a `Map` can hold. */
const MAX_REMEMBERED = 1_000_000;

function createGround(area: Rectangle): Ground {
  const size = area.width * area.height;
  return { area, terrain: new Uint8Array(size), flags: new Uint8Array(size) };
}

function toEffect({ terrain, blocks }: TileMeaning): number {
  const flags = HAS_TILE | (terrain === null ? 0 : HAS_TERRAIN) | (blocks ? BLOCKS : 0);
  return (flags << 8) | (terrain ?? 0);
}

function layChunk(ground: Ground, chunk: Chunk, gids: Uint32Array, effectOf: Effect): void {
  const { area, terrain, flags } = ground;
  const { width } = chunk;
  // Neighbours are mostly alike, so the last answer is kept at hand.
  let lastGid = 0;
  let effect = 0;
  for (let y = 0, from = 0; from < gids.length; y++) {
    let to = (chunk.y - area.y + y) * area.width + (chunk.x - area.x);
    for (let x = 0; x < width; x++, to++) {
      const gid = gids[from++] & GID_MASK;
      if (gid === 0) continue;
      if (gid !== lastGid) effect = effectOf(gid, chunk.x + x, chunk.y + y);
      lastGid = gid;
      flags[to] |= effect >> 8;
      if (effect & (HAS_TERRAIN << 8)) terrain[to] = effect;
    }
  }
}

/** The smallest rectangle that holds every tile. */
function trim(ground: Ground): Ground {
  const { area, flags } = ground;
  let [left, right, top, bottom] = [area.width, -1, -1, -1];
  for (let y = 0; y < area.height; y++) {
    const row = flags.subarray(y * area.width, (y + 1) * area.width);
    const first = row.findIndex(Boolean);
    if (first < 0) continue;
    left = Math.min(left, first);
    right = Math.max(right, row.findLastIndex(Boolean));
    if (top < 0) top = y;
    bottom = y;
  }
  const used = {
    x: area.x + left,
    y: area.y + top,
    width: right - left + 1,
    height: bottom - top + 1,
  };
  const trimmed = createGround(top < 0 ? area : used);
  checkSides(trimmed.area);
  copyOverlap(ground.terrain, area, trimmed.terrain, trimmed.area);
  copyOverlap(flags, area, trimmed.flags, trimmed.area);
  return trimmed;
}
