import { LANGUAGES, type Language, type Rules } from '@x/wgw';
import { choice, refuse, text, valued } from '../command/options';
import { readInput } from '../files/input';
import { say } from '../terminal/say';

export const language = choice(
  LANGUAGES,
  "The language of names and messages (default: the campaign's, or the locale's)",
);

export const rules = text(
  'FILE',
  "Your group's rules, as JSON: see wgw rules (default: the campaign's)",
);

export const READ_OPTIONS = {
  language,
  encoding: valued(
    'NAME',
    'How a .wgw file is encoded, if not in Windows-1250 or UTF-8',
    encodingName,
  ),
};

export const RULE_OPTIONS = { rules, ...READ_OPTIONS };

export interface RuleValues {
  readonly rules?: string;
  readonly language?: Language;
  readonly encoding?: string;
}

export async function readRules(file?: string): Promise<Rules | undefined> {
  if (!file) return undefined;
  const { MAX_JSON_BYTES, rulesFromJson } = await import('@x/wgw/json');
  return readInput(file, MAX_JSON_BYTES, rulesFromJson);
}

/** Turns a label such as `CP1250` or `utf8` into its standard name. */
function encodingName(label: string, option: string): string {
  try {
    const { encoding } = new TextDecoder(label);
    if (/^(utf|windows|iso-8859|koi8|ibm|macintosh|x-mac)/.test(encoding)) return encoding;
  } catch {}
  return refuse(option, say`an encoding such as utf-8 or iso-8859-2`, label);
}
