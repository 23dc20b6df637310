import { checkBoolean, checkChoice, checkNumber, checkObject, readOptions } from '@x/core/internal';
import { canSee, isVisibleAt } from '../../fog/internal';
import type { Fog } from '../../fog/model';
import { DEFAULT_SIDE } from '../../map/model';
import { Length, lengthOf, tileOf } from '../../units/geometry';
import { Gist } from '../../units/orders/gist';
import { occludersOf } from '../../units/queries/occluders';
import { readOnePerUnit } from '../../units/roster/numbers';
import { indexSlots, lookUpSlot } from '../../units/roster/slots';
import { expectGame, type Game } from '../model';
import { refresh } from '../refresh';
import { choiceScratch } from '../scratch';
import { hasAnyTile } from '../sight/things';
import { teamOf } from '../teams';
import { type Boxes, findNearestBox, type Seeker, sortIntoGrid } from './target-grid';

export interface TargetOptions {
  /** How far each looks, in tiles: one number for all, or one each, such as a column of `units.numbers`. */
  readonly radius: number | ArrayLike<number>;
  /**
   * Whether a unit must also have its own clear line of sight. A building sees over everything.
   * @defaultValue false
   */
  readonly inSight?: boolean;
  /**
   * Who looks. With `'buildings'`, the result is in the order of `map.buildings`.
   * @defaultValue `'units'`
   */
  readonly from?: 'units' | 'buildings';
  /**
   * What is looked for. With `'buildings'`, the result holds places in `map.buildings`.
   * @defaultValue `'units'`
   */
  readonly among?: 'units' | 'buildings';
}

/** The units or the buildings of a game. */
interface Party extends Boxes {
  readonly teams: Int32Array;
  readonly isSeen: (fog: Fog, index: number) => boolean;
}

const KINDS = ['units', 'buildings'];
const NOBODY = -1;

/**
 * For each unit, in the order of `units.ids`, the id of the nearest hostile unit that its side sees,
 * or −1. Of equally near ones it is the lowest id. Distances run from a unit's middle and from a
 * building's edge.
 * @example
 * ```ts
 * import { createGame, createMap, findTargets } from '@x/iso-map';
 *
 * const units = [{ x: 5, y: 5, speed: 2 }, { x: 9, y: 5, speed: 2, side: 'enemy' }];
 * const game = createGame({ map: createMap({ width: 20, height: 20 }), units });
 * console.log(findTargets(game, { radius: 6 })); // [1, 0]
 * ```
 */
export function findTargets(game: Game, options: TargetOptions): Int32Array {
  expectGame(game);
  checkObject('options', options);
  const { radius, inSight, from, among } = readOptions(options, {
    radius: undefined,
    inSight: false,
    from: 'units',
    among: 'units',
  });
  checkBoolean('inSight', inSight);
  checkChoice('from', from, KINDS);
  checkChoice('among', among, KINDS);
  const current = refresh(game);
  const seekers = partyOf(current, from);
  const sought = among === from ? seekers : partyOf(current, among);
  const radii = readRadii(radius, seekers.x.length);
  const seeker: Seeker = {
    x: 0.5,
    y: 0.5,
    halfWidth: 0.5,
    halfHeight: 0.5,
    radius: 0.5,
    accepts: null,
  };
  if (inSight && from === 'units') seeker.accepts = lineOfSight(current, seeker, sought);

  const { ids, x, y, gists, subjects } = current.units;
  const hasHints = from === 'units' && among === 'units' && !inSight;
  const index = indexSlots(ids);
  const targets = new Int32Array(seekers.x.length).fill(NOBODY);
  const { list, isChosen } = choiceScratch(Math.max(targets.length, sought.x.length));
  for (const [team, { sides }] of current.derived.teams.entries()) {
    if (!seekers.teams.includes(team)) continue;
    const chosen = chooseSeen(sought, team, current.fogs[sides[0]], list, isChosen);
    if (!chosen.length) continue;
    const grid = sortIntoGrid(sought, chosen);
    const count = listTeam(seekers, team, true, list);
    for (let n = 0; n < count; n++) {
      const i = list[n];
      seeker.x = seekers.x[i];
      seeker.y = seekers.y[i];
      seeker.halfWidth = from === 'units' ? 0 : seekers.halfWidths[i];
      seeker.halfHeight = from === 'units' ? 0 : seekers.halfHeights[i];
      seeker.radius = typeof radii === 'number' ? radii : radii[i];
      // The nearest is no further than the one that it follows, which is mostly the same.
      const hint = hasHints && gists[i] === Gist.Follow ? lookUpSlot(index, subjects[i]) : NOBODY;
      if (hint >= 0 && isChosen[hint]) {
        const bound = lengthOf(x[hint] - seeker.x, y[hint] - seeker.y) + Length.Hair;
        if (bound < seeker.radius) seeker.radius = bound;
      }
      const found = findNearestBox(grid, sought, seeker);
      targets[i] = found >= 0 && among === 'units' ? ids[found] : found;
    }
  }
  return targets;
}

/** Lists those of a team, or all the others, and returns how many. It has no branch, as sides come in any order. */
function listTeam({ teams }: Party, team: number, wantsOwn: boolean, list: Int32Array): number {
  const flip = wantsOwn ? 0 : 1;
  let count = 0;
  for (let i = 0; i < teams.length; i++) {
    list[count] = i;
    count += +(teams[i] === team) ^ flip;
  }
  return count;
}

/** Lists and marks those that are hostile to a team and in its sight. */
function chooseSeen(
  party: Party,
  team: number,
  fog: Fog,
  list: Int32Array,
  isChosen: Uint8Array,
): Int32Array {
  const hostiles = listTeam(party, team, false, list);
  isChosen.fill(0, 0, party.teams.length);
  let count = 0;
  for (let n = 0; n < hostiles; n++) {
    const i = list[n];
    list[count] = i;
    isChosen[i] = +party.isSeen(fog, i);
    count += isChosen[i];
  }
  return list.subarray(0, count);
}

function readRadii(radius: TargetOptions['radius'], count: number): number | Float64Array {
  if (typeof radius !== 'object') {
    if (radius !== Infinity) checkNumber('radius', radius, 0);
    return radius;
  }
  const radii = readOnePerUnit('radius', radius, count);
  const negative = radii.findIndex((it) => it < 0);
  if (negative >= 0) checkNumber(`radius[${negative}]`, radii[negative], 0);
  return radii;
}

function partyOf({ units, map, derived }: Game, kind: 'units' | 'buildings'): Party {
  if (kind === 'units') {
    const { x, y, profiles, profileIds } = units;
    const byProfile = profiles.map(({ side }) => teamOf(derived.teams, side));
    const teams = new Int32Array(x.length);
    for (let slot = 0; slot < teams.length; slot++) teams[slot] = byProfile[profileIds[slot]];
    const isSeen = (fog: Fog, slot: number): boolean =>
      isVisibleAt(fog, tileOf(x[slot]), tileOf(y[slot]));
    return {
      x,
      y,
      halfWidths: new Float64Array(0),
      halfHeights: new Float64Array(0),
      teams,
      isSeen,
    };
  }
  const { buildings } = map;
  return {
    x: Float64Array.from(buildings, ({ x, width }) => x + (width - 1) / 2),
    y: Float64Array.from(buildings, ({ y, height }) => y + (height - 1) / 2),
    halfWidths: Float64Array.from(buildings, ({ width }) => width / 2),
    halfHeights: Float64Array.from(buildings, ({ height }) => height / 2),
    teams: Int32Array.from(buildings, ({ side = DEFAULT_SIDE }) => teamOf(derived.teams, side)),
    isSeen: (fog, index) => hasAnyTile(fog.visibleChunks, buildings[index]),
  };
}

/** A test of whether the seeker, wherever it then is, sees the tile of a box that is nearest to it. */
function lineOfSight(
  { map, derived }: Game,
  seeker: Seeker,
  { x, y, halfWidths, halfHeights }: Boxes,
): Seeker['accepts'] {
  const occluders = derived.occluders ?? occludersOf(map);
  const nearest = (from: number, middle: number, half = 0.5): number =>
    tileOf(Math.max(middle - half + 0.5, Math.min(from, middle + half - 0.5)));
  return (i) =>
    canSee(
      occluders,
      tileOf(seeker.x),
      tileOf(seeker.y),
      nearest(seeker.x, x[i], halfWidths[i]),
      nearest(seeker.y, y[i], halfHeights[i]),
    );
}
