import { type Character, decodeWgw, MAX_WGW_BYTES } from '@x/wgw';
import { withFile } from '../command/errors';
import { extensionOf, readInput } from '../files/input';

/** Enough for either format. Each decoder then applies its own limit. */
export const MAX_BYTES = 8 * MAX_WGW_BYTES;

export interface Decoded {
  readonly character: Character;
  readonly format: 'wgw' | 'json';
}

export async function readCharacter(file: string, encoding?: string): Promise<Decoded> {
  const bytes = readInput(
    file,
    extensionOf(file) === 'wgw' ? MAX_WGW_BYTES : MAX_BYTES,
    (bytes) => bytes,
  );
  return decodeCharacter(file, bytes, encoding);
}

/** Standard input has no extension, but only JSON starts with a brace. */
export async function decodeCharacter(
  file: string,
  bytes: Buffer,
  encoding?: string,
): Promise<Decoded> {
  if (extensionOf(file) === 'json' || /^\W*\{/.test(bytes.toString('latin1', 0, 256))) {
    const { fromJson } = await import('@x/wgw/json');
    return { character: withFile(file, () => fromJson(bytes)), format: 'json' };
  }
  return { character: withFile(file, () => decodeWgw(bytes, { encoding })), format: 'wgw' };
}
