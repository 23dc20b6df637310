import { type Character, decodeWgw, LANGUAGES, MAX_WGW_BYTES } from '@x/wgw';
import { withFile } from '../command/errors';
import { choice, refuse, valued } from '../command/options';
import { extensionOf, readInput } from '../files/input';

/** Enough for either format. Each decoder then applies its own limit. */
const MAX_BYTES = 8 * MAX_WGW_BYTES;

export const READ_OPTIONS = {
  language: choice(LANGUAGES, 'The language of names and findings (default: en)'),
  encoding: valued('NAME', 'How a .wgw file is encoded (default: windows-1250)', encodingName),
};

export interface CharacterFile {
  readonly character: Character;
  readonly format: 'wgw' | 'json';
}

/** Standard input has no extension, but only JSON starts with a brace. */
export async function readCharacter(file: string, encoding?: string): Promise<CharacterFile> {
  const bytes = readInput(
    file,
    extensionOf(file) === 'wgw' ? MAX_WGW_BYTES : MAX_BYTES,
    (bytes) => bytes,
  );
  if (extensionOf(file) === 'json' || /^\W*\{/.test(bytes.toString('latin1', 0, 256))) {
    const { fromJson } = await import('@x/wgw/json');
    return { character: withFile(file, () => fromJson(bytes)), format: 'json' };
  }
  return { character: withFile(file, () => decodeWgw(bytes, { encoding })), format: 'wgw' };
}

/** Turns a label such as `CP1250` or `utf8` into its standard name. */
function encodingName(label: string, option: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return refuse(option, 'an encoding such as utf-8 or iso-8859-2', label);
  }
}
