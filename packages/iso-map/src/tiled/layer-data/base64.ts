import { fromBase64 } from '@exodus/bytes/base64.js';
import { FormatError } from '@x/core';
import { quote } from '../document/properties';

/** White space is passed over, since editors wrap and indent long lines. */
export function decodeBase64(text: unknown, path: string): Uint8Array {
  try {
    return fromBase64((text as string).replace(/\s+/g, ''));
  } catch {
    const found = quote(typeof text === 'string' ? text.trim().slice(0, 80) : typeof text);
    throw new FormatError('bad-layer-data', `Expected base64, found ${found}`, { path });
  }
}
