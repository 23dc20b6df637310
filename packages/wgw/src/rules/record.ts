import { checkInteger, checkObject, type Filled, readOptions } from '@x/core/internal';
import type { Character } from '../character/model';
import { type Budgets, budgetsOf, COUNTERS } from './budgets';
import { type RuleOptions, type Rules, readSettings, type Settings } from './rules';

/** What is added to each counter. A negative number takes points back. */
export interface Award {
  /** @defaultValue `0` */
  readonly attributePoints?: number;
  /** @defaultValue `0` */
  readonly skillPoints?: number;
  /**
   * How many more skills may be learned.
   * @defaultValue `0`
   */
  readonly skillsToLearn?: number;
}

/** Where a character's points beyond the rules' came from, which its file cannot tell. */
export interface PointsRecord {
  /**
   * The sum of its awards.
   * @defaultValue none
   */
  readonly earned?: Award;
  /**
   * What the authors of its templates added.
   * @defaultValue none
   */
  readonly given?: Award;
}

export interface RecordOptions extends RuleOptions {
  /**
   * The character's record. Without one, no point counts as earned, and none as unpaid.
   * @defaultValue none
   */
  readonly record?: PointsRecord;
}

export type RecordSettings = Settings & Pick<RecordOptions, 'record'>;

export function readRecordSettings<Given extends RecordOptions, const Own extends object = object>(
  given: Given | undefined,
  ownDefaults?: Own,
): RecordSettings & Filled<Given, Own> {
  const own = { record: undefined, ...ownDefaults };
  const settings = readSettings(given, own, ownDefaults ? 'options' : 'rules') as RecordSettings;
  if (settings.record !== undefined) readRecord(settings.record);
  return settings as RecordSettings & Filled<Given, Own>;
}

export function readAward(award: Award | undefined, name = 'award'): Required<Award> {
  const points = readOptions(award, { attributePoints: 0, skillPoints: 0, skillsToLearn: 0 }, name);
  for (const [kind] of COUNTERS) checkInteger(`${name}.${kind}`, points[kind]);
  return points;
}

export function readRecord(
  record: PointsRecord,
  name = 'record',
): Record<keyof PointsRecord, Required<Award>> {
  checkObject(name, record);
  const { earned, given } = readOptions(record, { earned: undefined, given: undefined }, name);
  return { earned: readAward(earned, `${name}.earned`), given: readAward(given, `${name}.given`) };
}

/** One number for each counter. */
export function tally(
  count: (kind: keyof Award, counter: (typeof COUNTERS)[number][1]) => number,
): Required<Award> {
  const counts = COUNTERS.map(([kind, counter]) => [kind, count(kind, counter)]);
  return Object.fromEntries(counts);
}

/** What a counter should hold, by its formula and the record. */
export function due(budgets: Budgets, kind: keyof Award, record?: PointsRecord): number {
  return budgets[kind].left + (record?.earned?.[kind] ?? 0) + (record?.given?.[kind] ?? 0);
}

export function surplusOf(
  character: Character,
  rules: Rules,
  record?: PointsRecord,
): Required<Award> {
  const budgets = budgetsOf(character, rules);
  return tally((kind, counter) => character[counter] - due(budgets, kind, record));
}

export function hasPoints(award: Award = {}): boolean {
  return Object.values(award).some(Boolean);
}
