import { checkList, checkNumber, checkString, readOptions } from '@x/core/internal';
import { defaultCollectOptions } from '../chests/collect';
import { expectMap } from '../map/arguments';
import type { IsoMap } from '../map/model';
import type { Pathfinder } from '../paths/internal';
import type { Profile } from './model';
import type { Mover } from './step';

export interface AdvanceOptions {
  /** The map as it is now. */
  readonly map: IsoMap;
  /** How these units move. If it is for an earlier state of the map, it is updated. */
  readonly pathfinder: Pathfinder;
  /** The time that passes, up to an hour. */
  readonly seconds: number;
  /**
   * How far apart units like to keep, in tiles: 0, or from 0.1 to 16. At 0 they ignore each other.
   * @defaultValue 0.6
   */
  readonly spacing?: number;
  /**
   * The work after which a step starts no more searches, in tiles looked at. It may be `Infinity`.
   * @defaultValue 100000
   */
  readonly searchBudget?: number;
  /**
   * Whether the units have Treasure Sense, or the sides that have it.
   * @defaultValue false
   */
  readonly treasureSense?: boolean | readonly string[];
  /**
   * What Treasure Sense adds, as a share of each chest's gold, rounded down.
   * @defaultValue 0.5
   */
  readonly treasureBonus?: number;
}

export const defaultAdvanceOptions = {
  spacing: 0.6,
  searchBudget: 100_000,
} as const;

export const MAX_SECONDS = 3600;
const MIN_SPACING = 0.1;
const MAX_SPACING = 16;

export function readAdvanceOptions(options: AdvanceOptions): Required<AdvanceOptions> {
  const settings = readOptions(options, {
    map: undefined,
    pathfinder: undefined,
    seconds: undefined,
    spacing: defaultAdvanceOptions.spacing,
    searchBudget: defaultAdvanceOptions.searchBudget,
    treasureSense: defaultCollectOptions.treasureSense,
    treasureBonus: defaultCollectOptions.treasureBonus,
  });
  const { map, seconds, spacing } = settings;
  expectMap(map);
  checkNumber('seconds', seconds, 0, MAX_SECONDS);
  if (spacing !== 0) checkNumber('spacing', spacing, MIN_SPACING, MAX_SPACING);
  checkStepRules(settings);
  return settings;
}

/** The options that a game shares with `advanceUnits`. */
export type StepRules = Required<
  Pick<AdvanceOptions, 'searchBudget' | 'treasureSense' | 'treasureBonus'>
>;

export function checkStepRules({ searchBudget, treasureSense, treasureBonus }: StepRules): void {
  if (searchBudget !== Infinity) checkNumber('searchBudget', searchBudget, 1);
  checkNumber('treasureBonus', treasureBonus, 0);
  if (typeof treasureSense === 'boolean') return;
  checkList('treasureSense', treasureSense, 'sides, or true or false');
  for (const side of treasureSense) checkString('each of treasureSense', side);
}

/** How the units of a profile pick up chests, or `null` if they do not. */
export function collectingBy({ side, collects }: Profile, rules: StepRules): Mover['collecting'] {
  const { treasureSense: sides, treasureBonus } = rules;
  const treasureSense = typeof sides === 'boolean' ? sides : [...sides].includes(side);
  return collects ? { treasureSense, treasureBonus } : null;
}
