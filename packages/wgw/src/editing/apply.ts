import { checkList, checkString, showArgument } from '@x/core/internal';
import { checkCharacter } from '../arguments';
import type { Character } from '../character/model';
import { type FieldValue, valueAt } from '../format/access';
import { fieldAt, parseTyped } from '../format/fields';
import type { LayoutField } from '../format/layout';
import { type RuleOptions, readSettings } from '../rules/rules';
import type { Language } from '../words/language';
import { fieldName } from '../words/names';
import { findField, suggestField } from '../words/search';
import { EDIT_WORDS } from './edit-words';
import { editField, rangeOf } from './set';

/** Other edits give these a value of their own accord, which must not undo one that was typed. */
const IMPLIED = ['innatePoints', 'printDescription'];

interface Edit {
  /** As it was typed. */
  readonly name: string;
  readonly field: LayoutField;
  readonly operator: '' | '+' | '-';
  readonly text: string;
}

/**
 * Applies edits as people type them, in order. `NAME=VALUE` sets the field that `findField` finds.
 * `+=` and `=+` add to a number and `-=` subtracts; `+=` also adds lines to the description.
 * A bad edit is a `RangeError` in the language of the options.
 *
 * @example
 * ```ts
 * import { applyEdits, createCharacter } from '@x/wgw';
 *
 * const dwarf = applyEdits(createCharacter(), ['Imię=Borzywoj', 'Siła=4', 'unik+=2']);
 * ```
 */
export function applyEdits(
  character: Character,
  edits: Iterable<string>,
  options?: RuleOptions,
): Character {
  checkCharacter(character);
  checkList('edits', edits, 'texts such as Will=3');
  const settings = readSettings(options, {});
  const { language } = settings;
  const typed = new Map<LayoutField, FieldValue>();
  let edited = character;
  for (const text of edits) {
    const edit = parseEdit(edited, text, language);
    const value = newValue(edited, edit, language);
    if (IMPLIED.includes(edit.field.path)) typed.set(edit.field, value);
    edited = editField(edited, edit.field, value, settings);
  }
  for (const [field, value] of typed) edited = editField(edited, field, value, settings);
  return edited;
}

function parseEdit(character: Character, edit: string, language: Language): Edit {
  checkString('An edit', edit);
  const words = EDIT_WORDS[language];
  const [, name, operator, text] = /^([^=]+?)([+-]?)=(.*)$/s.exec(edit) ?? [];
  if (!name) throw new RangeError(words.notAnEdit(showArgument(edit)));
  const path = findField(name, { character });
  if (path) return { name, field: fieldAt(path), operator: operator as Edit['operator'], text };
  const nearest = suggestField(name, { character });
  const hint = nearest ? words.suggestion(showArgument(nearest)) : '';
  throw new RangeError(words.unknown(showArgument(name)) + hint);
}

function newValue(character: Character, edit: Edit, language: Language): FieldValue {
  const { field, operator, text } = edit;
  const words = EDIT_WORDS[language];
  const name = fieldName(field.path, { language });
  const given = parseTyped(field, text);
  if (given === undefined) {
    const refusal = field.type === 'number' ? words.notNumber : words.notFlag;
    throw new RangeError(refusal(name, showArgument(text)));
  }
  if (typeof given === 'number') return newNumber(character, edit, given, language);
  if (!operator) return given;
  if (operator === '+' && Array.isArray(given)) {
    return [...character.description, ...(given.length > 0 ? given : [''])];
  }
  throw new RangeError(words.noSums(name, operator));
}

function newNumber(character: Character, edit: Edit, given: number, language: Language): number {
  const { name, field, operator, text } = edit;
  const isSum = operator !== '' || text.trim().startsWith('+');
  const base = isSum ? (valueAt(character, field) as number) : 0;
  const value = operator === '-' ? base - given : base + given;
  const { min, max } = rangeOf(character, field);
  if (value >= min && value <= max) return value;
  const words = EDIT_WORDS[language];
  const hint = !isSum && given < 0 ? words.toSubtract(`${name}-=${-given}`) : '';
  throw new RangeError(
    words.outOfRange(fieldName(field.path, { language }), min, max, value) + hint,
  );
}
