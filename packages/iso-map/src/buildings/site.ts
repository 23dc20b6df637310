import { checkBoolean, checkNumber, readOptions } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import { checkOpenTo } from '../map/check';
import { checkAsArgument } from '../map/fields';
import { footprintAt } from '../map/footprints';
import type { IsoMap, Tile, TileRect } from '../map/model';
import { heightAt, terrainTypeAt } from '../map/queries';
import { expectRect, findInRect, holdsTile } from '../map/rect';
import { isOnMap, tileUnder } from '../map/tiles';
import { readPathfinderOptions } from '../paths/pathfinder/create';
import type { WalkRules } from '../reach/walker';
import { findSevered, type Site } from './severed';

export interface SiteRules extends WalkRules {
  /**
   * The most by which the highest tile of a footprint may lie above the lowest.
   * @defaultValue 1
   */
  readonly maxRise?: number;
  /**
   * Refuses a site that would leave no way to a chest, a stronghold or a side's start.
   * @defaultValue true
   */
  readonly keepWaysOpen?: boolean;
  /**
   * Where those ways begin. With neither this nor a castle, nothing can be cut off.
   * @defaultValue the castle
   */
  readonly from?: Tile;
}

export const defaultSiteRules = {
  maxRise: 1,
  keepWaysOpen: true,
  from: undefined as Tile | undefined,
  side: undefined as string | null | undefined,
  maxClimb: null as number | null,
  maxDrop: null as number | null,
} as const satisfies SiteRules;

/** Why a building may not stand on a site. */
export interface SiteProblem {
  /** `water` stands for any impassable terrain, and `overlap` for any blocked tile. */
  readonly reason: 'off-map' | 'water' | 'overlap' | 'chest' | 'steep' | 'cuts-off';
  /** Where the trouble is: a tile of the site, or what would be cut off. */
  readonly tile: Tile;
  /** Such as `would cover the chest at (4, 7)`. */
  readonly message: string;
}

/**
 * The first reason why a building may not have this footprint, or `null` if it may. A site with
 * `openTo` is a gate's.
 * @example
 * ```ts
 * import { checkSite, generateMap } from '@x/iso-map';
 *
 * const problem = checkSite(generateMap({ seed: 7 }), { x: 505, y: 492, width: 3, height: 3 });
 * console.log(problem?.reason ?? 'free');
 * ```
 */
export function checkSite(map: IsoMap, site: Site, rules?: SiteRules): SiteProblem | null {
  expectMap(map);
  expectRect('site', site);
  checkAsArgument(() => checkOpenTo('site.openTo', site.openTo));
  const {
    maxRise,
    keepWaysOpen,
    from: position = map.castle,
    ...walking
  } = readOptions(rules, defaultSiteRules, 'rules');
  if (maxRise !== Infinity) checkNumber('rules.maxRise', maxRise, 0);
  checkBoolean('rules.keepWaysOpen', keepWaysOpen);
  readPathfinderOptions(walking);
  const from = position === undefined ? undefined : tileUnder(map, position, 'rules.from');

  const problem = findObstacle(map, site) ?? findSteepness(map, site, maxRise);
  if (problem || !keepWaysOpen || !from) return problem;
  const severed = findSevered(map, site, from, walking);
  return severed && describe('cuts-off', `cut off the ${severed.name}`, severed.tile);
}

function findObstacle(map: IsoMap, site: TileRect): SiteProblem | null {
  const farCorner = { x: site.x + site.width - 1, y: site.y + site.height - 1 };
  const outside = [site, farCorner].find((corner) => !isOnMap(map, corner));
  if (outside) return describe('off-map', 'lie off the map', outside);

  const wet = findInRect(map, site, (i) => map.terrainTypes[map.terrain[i]].cost === null);
  if (wet) return describe('water', `stand on ${terrainTypeAt(map, wet).name}`, wet);

  const taken = findInRect(map, site, (i) => map.blocked[i] !== 0);
  if (taken) {
    const other = footprintAt(map, taken.x, taken.y);
    return describe('overlap', `overlap the ${other?.kind ?? 'blocked tile'}`, taken);
  }

  const chest = map.chests.find((it) => holdsTile(site, it));
  return chest ? describe('chest', 'cover the chest', chest) : null;
}

function findSteepness(map: IsoMap, site: TileRect, maxRise: number): SiteProblem | null {
  let lowest = Infinity;
  let highest = -Infinity;
  let top: Tile = site;
  for (let y = site.y; y < site.y + site.height; y++) {
    for (let x = site.x; x < site.x + site.width; x++) {
      const height = heightAt(map, { x, y });
      if (height > highest) top = { x, y };
      lowest = Math.min(lowest, height);
      highest = Math.max(highest, height);
    }
  }
  const rise = highest - lowest;
  if (rise <= maxRise) return null;
  return describe(
    'steep',
    `be too steep, rising ${rise.toFixed(2)} where ${maxRise} is allowed,`,
    top,
  );
}

function describe(reason: SiteProblem['reason'], what: string, { x, y }: Tile): SiteProblem {
  return { reason, tile: { x, y }, message: `would ${what} at (${x}, ${y})` };
}
