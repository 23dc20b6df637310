import type { Character } from '../character/model';
import { balancesOf } from '../rules/balances';
import type { RecordSettings } from '../rules/record';
import { fieldName } from '../words/names';
import { SHEET_WORDS } from './words';

export interface PointsRow {
  readonly name: string;
  /** `null` where the character has no such points. */
  readonly value: number | null;
  /** What has been earned in play, whether it is spent by now or not. */
  readonly earned?: number;
}

/** The same rows for every character, in the same order. */
export function listPoints(character: Character, settings: RecordSettings): PointsRow[] {
  const { language } = settings;
  const { attributePoints, skillPoints, skillsToLearn, innatePoints } = balancesOf(
    character,
    settings,
    settings.record,
  );
  const row = (key: keyof Character, earned?: number): PointsRow => ({
    name: fieldName(key, { language }),
    value: character[key] as number,
    earned,
  });
  return [
    row('attributePointsLeft', attributePoints.earned),
    row('skillPointsLeft', skillPoints.earned),
    row('skillsLeftToLearn', skillsToLearn.earned),
    {
      name: SHEET_WORDS[language].innatePointsLeft,
      value: innatePoints.granted > 0 ? innatePoints.left : null,
    },
    row('manoeuvrePoints'),
    row('extraCombatPoints'),
  ];
}
