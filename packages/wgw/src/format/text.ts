import { createSinglebyteDecoder, createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { once } from '../once';
import { compose } from './parse';

const ENCODING = 'windows-1250';

const repertoire = /* @__PURE__ */ once(() => {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  return new Set(createSinglebyteDecoder(ENCODING)(everyByte));
});

export function toWindows1250(text: string): Uint8Array<ArrayBuffer> {
  return createSinglebyteEncoder(ENCODING)(text);
}

/** Why a line of the file cannot hold some text. */
export type TextFault =
  { readonly code: 'line-break' } | { readonly code: 'unencodable'; readonly letter: string };

export function findTextFault(text: string): TextFault | undefined {
  for (const letter of compose(text)) {
    if (letter === '\r' || letter === '\n') return { code: 'line-break' };
    if (letter > '~' && !repertoire().has(letter)) return { code: 'unencodable', letter };
  }
  return undefined;
}

/** A letter with its code point, since it may be invisible or look like another. */
export function showLetter(letter: string): string {
  const code = letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return `${JSON.stringify(letter)} (U+${code})`;
}
