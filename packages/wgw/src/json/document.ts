import { utf8fromString } from '@exodus/bytes/utf8.js';
import { FormatError } from '@x/core';
import { parseJson, parseWithSchema } from '@x/core/json';
import { decodeText, type TextInput } from '@x/core/text';
import { checkCharacter } from '../arguments';
import type { Character } from '../character/model';
import { fill, valueAt } from '../format/access';
import { layout } from '../format/layout';
import { documentSchema, HEADER } from './schema';

/** The size of the largest JSON document that is read or written: 5 MiB. */
export const MAX_JSON_BYTES = 5_242_880;

/**
 * The whole character as indented JSON. One that `fromJson` would refuse is refused here.
 *
 * @example
 * ```ts
 * import { createCharacter } from '@x/wgw';
 * import { toJson } from '@x/wgw/json';
 *
 * JSON.parse(toJson(createCharacter())).format; // 'wgw-character'
 * ```
 */
export function toJson(character: Character): string {
  checkCharacter(character);
  return writeJson(parseWithSchema(documentSchema(), { ...character, ...HEADER }));
}

export function writeJson(document: object): string {
  const json = `${JSON.stringify(document, null, 2)}\n`;
  // A code unit takes at most three bytes, so a usual document needs no counting.
  if (json.length * 3 > MAX_JSON_BYTES && utf8fromString(json).length > MAX_JSON_BYTES) {
    throw new FormatError('too-large', `Expected the JSON to fit in ${MAX_JSON_BYTES} bytes`);
  }
  return json;
}

/**
 * Reads what `toJson` wrote. A fault gives a `FormatError` with the line or the path.
 *
 * @example
 * ```ts
 * import { createCharacter } from '@x/wgw';
 * import { fromJson, toJson } from '@x/wgw/json';
 *
 * const copy = fromJson(toJson(createCharacter()));
 * ```
 */
export function fromJson(input: TextInput): Character {
  const value = parseJson(decodeText(input, { maxBytes: MAX_JSON_BYTES }));
  checkFormatVersion(value, HEADER);
  const { $schema, format, formatVersion, ...fields } = parseWithSchema(documentSchema(), value);
  const character = fields as unknown as Character;
  // Filling a repeat with its own value removes it if it agrees.
  for (const field of layout()) {
    if (field.original) fill(character, field, valueAt(character, field));
  }
  return character;
}

export function checkFormatVersion(
  document: unknown,
  header: { readonly format: string; readonly formatVersion: number },
): void {
  const { format, formatVersion } = Object(document);
  if (
    format === header.format &&
    Number.isInteger(formatVersion) &&
    formatVersion > header.formatVersion
  ) {
    const problem = `Expected format version ${header.formatVersion}, found ${formatVersion}, which needs a newer release`;
    throw new FormatError('unsupported-version', problem, { path: 'formatVersion' });
  }
}
