import { CHUNK_SIDE, rowOf } from '../../fog/chunks';
import type { FogChunks } from '../../fog/model';
import { lowestBit } from '../../map/bits';
import { forEachChangedStretch } from '../../map/differences';
import type { IsoMap } from '../../map/model';
import { joinMap, splitMap } from '../../patch/parts';
import { resized } from '../../patch/revision';
import { expectGame, type Game } from '../model';
import { refresh } from '../refresh';
import { gameScratch } from '../scratch';
import {
  fillRect,
  footprintOf,
  hasAnyTile,
  hasTile,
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
    const isKept = last && lastGrids?.[i].length === grid.length;
    const from = isKept
      ? { grid: lastGrids[i], masked: last.grids[i], explored: last.explored }
      : { grid, masked: resized(resized(grid, 0), grid.length), explored: null };
    return grid.length ? maskGrid(belief.width, grid, explored, from) : grid;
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

/** A grid, and how it was masked by some explored tiles, or by none. */
interface Masking {
  readonly grid: Grid;
  readonly masked: Grid;
  readonly explored: FogChunks | null;
}

/** The grid with its unexplored tiles blank, from what differs since an earlier masking: that one's result if nothing does. */
function maskGrid(width: number, grid: Grid, explored: FogChunks, from: Masking): Grid {
  let { masked } = from;
  function mask(tile: number): void {
    const value = hasTile(explored, tile % width, (tile / width) | 0) ? grid[tile] : 0;
    if (masked[tile] === value) return;
    if (masked === from.masked) masked = masked.slice();
    masked[tile] = value;
  }
  forEachChangedStretch(from.grid, grid, (start, end) => {
    for (let tile = start; tile < end; tile++) mask(tile);
  });
  for (const [band, chunks] of explored.entries()) {
    for (const [column, chunk] of chunks.entries()) {
      const old = from.explored?.[band][column] ?? null;
      for (let row = 0; row < CHUNK_SIDE && chunk !== old; row++) {
        const first = (band * CHUNK_SIDE + row) * width + column * CHUNK_SIDE;
        for (let bits = rowOf(chunk, row) ^ rowOf(old, row); bits; bits &= bits - 1)
          mask(first + lowestBit(bits));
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
