import { FormatError } from '@x/core';
import { checkObject, readOptions, shorten } from '@x/core/internal';
import { parseJson } from '@x/core/json';
import { decodeText, type TextInput } from '@x/core/text';
import { defaultRules, type Rules, readSettings } from '../rules/rules';
import { MAX_JSON_BYTES } from './document';

/**
 * Reads a group's rules: a JSON object with any of the fields of `Rules`. The rest take their
 * defaults. An unknown or wrong one gives a `FormatError` with its name as the path.
 *
 * @example
 * ```ts
 * import { rulesFromJson } from '@x/wgw/json';
 *
 * rulesFromJson('{ "levelCost": "linear" }').skillPointBase; // 15
 * ```
 */
export function rulesFromJson(input: TextInput): Rules {
  return readRules(parseJson(decodeText(input, { maxBytes: MAX_JSON_BYTES })) as Partial<Rules>);
}

/** `prefix` goes before a rule's name in an error's path. */
export function readRules(changes: Partial<Rules>, prefix = ''): Rules {
  let path: string | undefined;
  try {
    checkObject('rules', changes);
    for (const [name, value] of Object.entries(changes)) {
      path = prefix + shorten(name);
      readSettings(readOptions<Partial<Rules>, Rules>({ [name]: value }, defaultRules, 'rules'));
    }
  } catch (error) {
    throw new FormatError('bad-field', (error as Error).message, { path });
  }
  return { ...defaultRules, ...changes };
}
