import { type Character, type PointsRecord, type RuleOptions, validateCharacter } from '@x/wgw';
import { warn } from '../terminal/problems';

export interface Standing {
  readonly character: Character;
  readonly record?: PointsRecord;
}

/** Warns of a character's findings, but for those that it had `before` an edit. */
export function warnOfFindings(
  file: string,
  now: Standing,
  settings: RuleOptions,
  before?: Standing,
): void {
  const messages = ({ character, record }: Standing): string[] =>
    validateCharacter(character, { ...settings, record }).map(({ message }) => message);
  const known = new Set(before && messages(before));
  for (const message of messages(now)) if (!known.has(message)) warn(`${file}: ${message}`);
}
