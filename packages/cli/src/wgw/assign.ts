import {
  ATTRIBUTE_IDS,
  type Character,
  isTraitId,
  type Language,
  parseFieldValue,
  setField,
  validateCharacter,
} from '@x/wgw';
import { refuse } from '../command/options';
import { warn } from '../terminal/problems';

/** Applies `FIELD=VALUE` edits in order. */
export function assign(original: Character, assignments: readonly string[]): Character {
  let character = original;
  for (const assignment of assignments) {
    const [, field, text] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
    if (!field) refuse('an edit', 'FIELD=VALUE, such as will=3', assignment);
    const path = pathOf(field);
    character = setField(character, path, parseFieldValue(path, text));
  }
  return character;
}

/** Warns of the findings that edits have brought. */
export function warnOfFindings(
  original: Character,
  character: Character,
  language?: Language,
): void {
  const findings = (it: Character): string[] =>
    validateCharacter(it, { language }).map(({ message }) => message);
  const known = new Set(findings(original));
  for (const message of findings(character)) if (!known.has(message)) warn(message);
}

/** `will` is short for `attributes.will.value`, and `dodge.max` for `skills.dodge.max`. */
function pathOf(field: string): string {
  const [id, ...parts] = field.split('.');
  if (!isTraitId(id)) return field;
  const group = ATTRIBUTE_IDS.some((it) => it === id) ? 'attributes' : 'skills';
  return `${group}.${id}.${parts.join('.') || 'value'}`;
}
