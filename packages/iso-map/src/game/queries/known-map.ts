import { CHUNK_SIDE, rowOf } from '../../fog/chunks';
import type { FogChunks } from '../../fog/model';
import type { IsoMap, MapSize } from '../../map/model';
import { joinMap, splitMap } from '../../patch/parts';
import { resized } from '../../patch/revision';
import { expectGame, type Game } from '../model';
import { refresh } from '../refresh';
import { gameScratch } from '../scratch';
import {
  fillRect,
  footprintOf,
  hasAnyTile,
  THING_FIELDS,
  thingsIn,
  withThings,
} from '../sight/things';
import { expectSide } from '../teams';

/** A belief with its unexplored ground blanked, and what that was made from. */
export interface Masked {
  readonly belief: IsoMap;
  readonly explored: FogChunks;
  /** Blanked tile by tile, before the footprints are made whole. */
  readonly grids: readonly Grid[];
  readonly map: IsoMap;
}

type Grid = Uint8Array | Int8Array;

/**
 * The map as a side last saw it: what to draw for that side, and what to pick from. Unexplored ground
 * is flat, of terrain 0, and holds nothing. It shares what has not changed with the one before.
 * @example
 * ```ts
 * import { createGame, generateMap, knownMap } from '@x/iso-map';
 *
 * const game = createGame({ map: generateMap({ seed: 7 }) });
 * console.log(knownMap(game, 'player').strongholds); // none yet
 * ```
 */
export function knownMap(game: Game, side: string): IsoMap {
  expectGame(game);
  const current = refresh(game);
  expectSide(current, side, 'side');
  const { belief } = current.memories[side];
  const explored = current.fogs[side].exploredChunks;
  const { masked } = gameScratch();
  const kept = masked.get(side);
  if (kept?.belief === belief && kept.explored === explored) return kept.map;
  const last =
    kept?.belief.width === belief.width && kept.belief.height === belief.height ? kept : undefined;

  const parts = splitMap(belief);
  const lastGrids = last && splitMap(last.belief).grids;
  const grids = parts.grids.map((grid, i) => {
    if (!grid.length) return grid;
    if (last && grid === lastGrids?.[i])
      return maskChunks(belief, last.grids[i], grid, explored, last.explored);
    return maskChunks(belief, resized(resized(grid, 0), grid.length), grid, explored, null);
  });
  const map = withKnownThings(joinMap({ ...parts, grids }, last?.map ?? belief), explored, last);
  const isSame =
    last &&
    Object.keys({ ...map, ...last.map }).every(
      (key) => map[key as keyof IsoMap] === last.map[key as keyof IsoMap],
    );
  masked.set(side, { belief, explored, grids, map: isSame ? last.map : map });
  return isSame ? last.map : map;
}

/** `old` with each chunk that differs from `before` masked anew from `grid`: `old` itself if no tile changes. */
function maskChunks(
  { width, height }: MapSize,
  old: Grid,
  grid: Grid,
  explored: FogChunks,
  before: FogChunks | null,
): Grid {
  let masked = old;
  for (const [band, chunks] of explored.entries()) {
    for (const [column, chunk] of chunks.entries()) {
      if (chunk === (before?.[band][column] ?? null)) continue;
      const [left, top] = [column * CHUNK_SIDE, band * CHUNK_SIDE];
      for (let y = top; y < Math.min(top + CHUNK_SIDE, height); y++) {
        const word = rowOf(chunk, y - top);
        for (
          let x = left, tile = y * width + left;
          x < Math.min(left + CHUNK_SIDE, width);
          x++, tile++
        ) {
          const value = (word >>> x) & 1 ? grid[tile] : 0;
          if (masked[tile] === value) continue;
          if (masked === old && before) masked = old.slice();
          masked[tile] = value;
        }
      }
    }
  }
  return masked;
}

/** The map with only the things of which some tile is explored, and with their whole footprints blocked. */
function withKnownThings(all: IsoMap, explored: FogChunks, last: Masked | undefined): IsoMap {
  let map = all;
  let hasSameSolids = all.blocked === last?.grids[2];
  for (const field of THING_FIELDS) {
    const known = thingsIn(all, field).filter((it) =>
      hasAnyTile(explored, footprintOf(all, field, it)),
    );
    const old = last && thingsIn(last.map, field);
    const isSame = old?.length === known.length && old.every((it, i) => it === known[i]);
    map = withThings(map, field, isSame ? old : known);
    hasSameSolids &&= isSame || field === 'chests';
  }
  if (last && hasSameSolids) return { ...map, blocked: last.map.blocked };
  const blocked = map.blocked.slice();
  for (const field of THING_FIELDS.filter((it) => it !== 'chests')) {
    for (const it of thingsIn(map, field))
      fillRect(blocked, map.width, footprintOf(map, field, it), 1);
  }
  return { ...map, blocked };
}
