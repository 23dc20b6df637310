import { createSinglebyteDecoder, createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { once } from '../once';
import { compose } from './parse';

const ENCODING = 'windows-1250';

/** Matches a line break, or a letter that the encoding lacks. */
const unwritable = /* @__PURE__ */ once(() => {
  const upperHalf = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);
  return new RegExp(`[\\r\\n]|[^\\0-\\x7f${createSinglebyteDecoder(ENCODING)(upperHalf)}]`, 'u');
});

export function toWindows1250(text: string): Uint8Array<ArrayBuffer> {
  return createSinglebyteEncoder(ENCODING)(text);
}

/** Why a line of the file cannot hold some text. */
export type TextFault =
  { readonly code: 'line-break' } | { readonly code: 'unencodable'; readonly letter: string };

export function findTextFault(text: string): TextFault | undefined {
  const letter = unwritable().exec(compose(text))?.[0];
  if (letter === undefined) return undefined;
  return /[\r\n]/.test(letter) ? { code: 'line-break' } : { code: 'unencodable', letter };
}

/** A letter with its code point, since it may be invisible or look like another. */
export function showLetter(letter: string): string {
  const code = letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return `${JSON.stringify(letter)} (U+${code})`;
}
