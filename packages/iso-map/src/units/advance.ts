import type { IsoMap } from '../map/model';
import { type Pathfinder, updatePathfinder } from '../paths/internal';
import { expectUnits } from './arguments';
import type { UnitEvent, Units } from './model';
import { type AdvanceOptions, collectingBy, readAdvanceOptions } from './options';
import type { Mover } from './step';
import { takeStep } from './take-step';

/** The world one step later. */
export interface Advance {
  readonly units: Units;
  /** Without the chests that were picked up: the same map if there were none. */
  readonly map: IsoMap;
  /** Up to date with the map. Keep it for the next step. */
  readonly pathfinder: Pathfinder;
  /** In the order in which they happened. */
  readonly events: readonly UnitEvent[];
}

/**
 * Lets time pass for units that all move alike, without a `Game`: they notice edits, search as far as the budget goes, make way for each other,
 * walk and pick up chests. The same arguments give the same bytes on every JavaScript engine.
 * @example
 * ```ts
 * import { advanceUnits, createPathfinder, createUnits, generateMap, sendUnits } from '@x/iso-map';
 *
 * const map = generateMap({ seed: 7 });
 * const hero = createUnits([{ x: 500, y: 500, speed: 4 }]);
 * const sent = sendUnits(hero, [{ unit: 0, to: map.chests[0] }]);
 * const later = advanceUnits(sent, { map, pathfinder: createPathfinder(map), seconds: 600 });
 * console.log(later.events); // a 'chest' with its gold, and 'arrived'
 * ```
 */
export function advanceUnits(units: Units, options: AdvanceOptions): Advance {
  expectUnits(units);
  const settings = readAdvanceOptions(options);
  const { map, seconds, spacing, searchBudget } = settings;
  const pathfinder = updatePathfinder(settings.pathfinder, map);
  const movers = units.profiles.map(
    (profile): Mover => ({
      pathfinder,
      middle: (pathfinder.options.unitSize - 1) / 2,
      shift: 0,
      radius: spacing / 2,
      team: 0,
      flies: false,
      collecting: collectingBy(profile, settings),
      fog: null,
    }),
  );
  const rules = JSON.stringify(pathfinder.options);
  return { ...takeStep(units, { map, movers, rules, seconds, searchBudget }), pathfinder };
}
