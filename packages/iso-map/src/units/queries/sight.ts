import { checkList, checkString, readOptions, refuseArgument } from '@x/core/internal';
import type { SightSource } from '../../fog/model';
import { type SightRules, sightRadius, type Watcher } from '../../fog/sight';
import { expectMap } from '../../map/arguments';
import { DEFAULT_SIDE, type IsoMap, STRONGHOLD_SIDE, type Tile } from '../../map/model';
import { tileIndex } from '../../map/tiles';
import { expectUnits } from '../arguments';
import type { Profile, Units } from '../model';

export interface SightSourceOptions {
  /**
   * Whose sight. With no `side` of their own, buildings and units are `'player'`'s, and strongholds
   * are `'enemy'`'s.
   * @defaultValue `'player'`
   */
  readonly side?: string;
  /**
   * The units, or several groups of them, of any sides.
   * @defaultValue none
   */
  readonly units?: Units | readonly Units[];
  /**
   * The side's castle, such as one of the map's `starts`, or `null` for none.
   * @defaultValue the map's castle for `'player'`, and none for other sides
   */
  readonly castle?: Tile | null;
  /**
   * The kinds of building that see as far as a tower.
   * @defaultValue `['tower', 'arrowTower', 'defensiveBuilding']`
   */
  readonly defensiveKinds?: readonly string[];
  /**
   * How far each kind of thing sees.
   * @defaultValue `defaultSightRules`
   */
  readonly rules?: Partial<SightRules>;
}

export const DEFENSIVE_KINDS: readonly string[] = ['tower', 'arrowTower', 'defensiveBuilding'];

/**
 * All that sees for a side, ready for `updateFog`: its castle, strongholds, buildings and units.
 * A building sees from its middle, and its size is its longer side.
 * @example
 * ```ts
 * import { createFog, createUnits, findSightSources, generateMap, updateFog } from '@x/iso-map';
 *
 * const map = generateMap({ seed: 7 });
 * const units = createUnits([{ x: 540, y: 500, speed: 4 }]);
 * const fog = updateFog(createFog(map), findSightSources(map, { units }));
 * ```
 */
export function findSightSources(map: IsoMap, options?: SightSourceOptions): SightSource[] {
  expectMap(map);
  const settings = readOptions(options, {
    side: DEFAULT_SIDE,
    units: [],
    castle: undefined,
    defensiveKinds: DEFENSIVE_KINDS,
    rules: undefined,
  });
  const { side, rules, castle = side === DEFAULT_SIDE ? map.castle : null } = settings;
  checkString('side', side);
  checkList('defensiveKinds', settings.defensiveKinds, 'kinds');
  // Reading the rules once refuses bad ones, even if nothing sees by them.
  sightRadius({ kind: 'adventurer' }, rules);
  if (castle) tileIndex(map, castle, 'castle');
  else if (castle !== undefined && castle !== null)
    refuseArgument('castle', 'a tile or null', castle);

  const sources = findStructureSources(
    map,
    side,
    castle ? [castle] : [],
    [...settings.defensiveKinds],
    rules,
  );
  for (const units of [settings.units].flat()) {
    expectUnits(units);
    const radii = units.profiles.map((it) => (it.side === side ? sightOfProfile(it, rules) : -1));
    for (let slot = 0; slot < units.ids.length; slot++) {
      const radius = radii[units.profileIds[slot]];
      if (radius >= 0) sources.push({ x: units.x[slot], y: units.y[slot], radius });
    }
  }
  return sources;
}

export function sightOfProfile(
  { watcher, attackRange }: Profile,
  rules: Partial<SightRules> | undefined,
): number {
  return sightRadius({ kind: watcher, attackRange } as Watcher, rules);
}

/** The sight of these castles, and of a side's strongholds and buildings. */
export function findStructureSources(
  map: IsoMap,
  side: string,
  castles: readonly Tile[],
  defensiveKinds: readonly string[],
  rules: Partial<SightRules> | undefined,
): SightSource[] {
  const sources: SightSource[] = [];
  // Without `seesOver`, a structure's own footprint would blind it where sight can be blocked.
  const add = (x: number, y: number, watcher: Watcher): void => {
    sources.push({ x, y, radius: sightRadius(watcher, rules), seesOver: true });
  };
  for (const { x, y } of castles) add(x, y, { kind: 'castle' });
  for (const { x, y, side: owner = STRONGHOLD_SIDE } of map.strongholds) {
    if (owner === side) add(x, y, { kind: 'stronghold' });
  }
  for (const { kind, x, y, width, height, side: owner = DEFAULT_SIDE } of map.buildings) {
    if (owner !== side) continue;
    add(x + (width - 1) / 2, y + (height - 1) / 2, {
      kind: defensiveKinds.includes(kind) ? 'defensiveBuilding' : 'building',
      size: Math.max(width, height),
    });
  }
  return sources;
}
