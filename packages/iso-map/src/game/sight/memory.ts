import type { Fog, FogChunks } from '../../fog/model';
import type { Stretch } from '../../map/differences';
import type { IsoMap } from '../../map/model';
import { overlaps } from '../../map/rect';
import { joinMap, splitMap } from '../../patch/parts';
import { resized } from '../../patch/revision';
import type { Game } from '../model';
import { findGaps, type Gaps, type ThingGaps } from './gaps';
import {
  fillRect,
  footprintOf,
  hasAnyTile,
  hasTile,
  THING_FIELDS,
  type Thing,
  thingsIn,
  withThings,
} from './things';

/**
 * What a side believes the map to be: all that it has explored, as it last saw it. What the belief
 * holds of unexplored ground means nothing. It is the map itself while the side has missed no edit.
 */
export interface Memory {
  readonly belief: IsoMap;
  /** Follows from the belief and the map, and saves comparing them in every tick. */
  readonly gaps?: Gaps;
}

const BLOCKED_GRID = 2;

/** Each side's memory with all that it sees now put right: the same record if none changes. */
export function updateMemories(
  old: Game['memories'],
  map: IsoMap,
  fogs: Game['fogs'],
): Game['memories'] {
  const entries = Object.entries(fogs).map(([side, fog]): [string, Memory] => {
    const isKnown =
      Object.hasOwn(old, side) &&
      old[side].belief.width === map.width &&
      old[side].belief.height === map.height;
    return [side, isKnown ? look(old[side], map, fog) : { belief: map }];
  });
  return entries.every(([side, memory]) => old[side] === memory)
    ? old
    : Object.fromEntries(entries);
}

function look(memory: Memory, map: IsoMap, { visibleChunks: visible }: Fog): Memory {
  if (memory.belief === map) return memory;
  const gaps = memory.gaps?.truth === map ? memory.gaps : findGaps(memory.belief, map);
  const things = gaps.things.map((it) => findSeenThings(map, it, visible));
  const tiles = gaps.stretches.map((it) => findSeenTiles(it, map.width, visible));
  const seesNews =
    things.some(({ ghosts, unseen }) => ghosts.length || unseen.length) ||
    tiles.some((it) => it.length);
  if (!seesNews && gaps === memory.gaps) return memory;

  const belief = learn(memory.belief, gaps, things, tiles);
  const left = seesNews ? findGaps(belief, map) : gaps;
  const isRight = !left.things.length && left.stretches.every((it) => !it.length);
  return isRight ? { belief: map } : { belief, gaps: left };
}

/** Seeing a thing also rules out whatever the side believed to stand in its place. */
function findSeenThings(
  map: IsoMap,
  { field, ghosts, unseen }: ThingGaps,
  visible: FogChunks,
): ThingGaps {
  const isVisible = (thing: Thing): boolean => hasAnyTile(visible, footprintOf(map, field, thing));
  const seen = unseen.filter(isVisible);
  const isRuledOut = (ghost: Thing): boolean =>
    seen.some(
      (it) =>
        field === 'castle' || overlaps(footprintOf(map, field, it), footprintOf(map, field, ghost)),
    );
  return { field, unseen: seen, ghosts: ghosts.filter((it) => isVisible(it) || isRuledOut(it)) };
}

function findSeenTiles(stretches: readonly Stretch[], width: number, visible: FogChunks): number[] {
  const tiles: number[] = [];
  for (const { start, end } of stretches) {
    for (let tile = start; tile < end; tile++) {
      if (hasTile(visible, tile % width, (tile / width) | 0)) tiles.push(tile);
    }
  }
  return tiles;
}

/** The belief with these things and tiles as they are. All that has no place on the map is no secret. */
function learn(
  belief: IsoMap,
  gaps: Gaps,
  things: readonly ThingGaps[],
  tiles: readonly number[][],
): IsoMap {
  const { truth } = gaps;
  const real = splitMap(truth);
  const solids = things.filter(
    ({ field, ghosts, unseen }) => field !== 'chests' && ghosts.length + unseen.length,
  );
  const grids = splitMap(belief).grids.map((old, i) => {
    const movesSolids = i === BLOCKED_GRID && solids.length > 0;
    if (!tiles[i].length && !movesSolids) return gaps.stretches[i].length ? old : real.grids[i];
    const grid = resized(old, truth.width * truth.height).slice();
    const fill = (list: 'ghosts' | 'unseen', value: number): void => {
      for (const { field, [list]: some } of movesSolids ? solids : []) {
        for (const it of some)
          fillRect(grid as Uint8Array, truth.width, footprintOf(truth, field, it), value);
      }
    };
    fill('ghosts', 0);
    for (const tile of tiles[i]) grid[tile] = real.grids[i][tile] ?? 0;
    fill('unseen', 1);
    return grid;
  });
  // Ground that it remembers may be of a terrain that the map has since dropped.
  const dropped = belief.terrainTypes.slice(truth.terrainTypes.length);
  const terrainTypes = dropped.length ? [...truth.terrainTypes, ...dropped] : truth.terrainTypes;
  const base = grids[3] === truth.uplift?.levels ? truth : belief;
  return THING_FIELDS.reduce(
    (map, field) => {
      const seen = things.find((it) => it.field === field);
      if (!seen) return map;
      const gone = new Set(seen.ghosts);
      const known = thingsIn(belief, field);
      return withThings(
        map,
        field,
        gone.size + seen.unseen.length
          ? [...known.filter((it) => !gone.has(it)), ...seen.unseen]
          : known,
      );
    },
    { ...joinMap({ ...real, grids }, base), terrainTypes },
  );
}
