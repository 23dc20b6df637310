import type { FieldValue } from '../format/access';
import type { Language } from './language';

const WORDS = {
  en: { yes: 'yes', no: 'no', none: 'nothing' },
  pl: { yes: 'tak', no: 'nie', none: 'brak' },
};

/** A field's value as a person reads it, on one line. */
export function showValue(value: FieldValue, language: Language): string {
  const { yes, no, none } = WORDS[language];
  if (typeof value === 'boolean') return value ? yes : no;
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'number') return String(value);
  return value.map((line) => JSON.stringify(line)).join(' / ') || none;
}
