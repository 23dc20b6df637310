import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type ByteInput, toBytes } from '../bytes/input';
import { FormatError } from '../format-error';

/** A text file, as bytes or already decoded. */
export type TextInput = ByteInput | string;

export interface DecodeTextOptions {
  /** Larger input is refused before it is decoded. A string counts one for each code unit. */
  readonly maxBytes: number;
  /** A WHATWG encoding name, UTF-8 by default. A byte order mark overrides it. */
  readonly encoding?: string;
}

/** The text of a file, without its byte order mark. */
export function decodeText(input: TextInput, { maxBytes, encoding }: DecodeTextOptions): string {
  const source = typeof input === 'string' ? input : toBytes(input);
  if (source.length > maxBytes) {
    const problem = `Expected at most ${maxBytes} bytes, found ${source.length}`;
    throw new FormatError('too-large', problem, { offset: maxBytes });
  }
  if (typeof source === 'string') return source.replace(/^\uFEFF/, '');
  try {
    return legacyHookDecode(source, encoding);
  } catch {
    throw new RangeError(`encoding must be UTF-8, UTF-16 or a single-byte one, but is ${encoding}`);
  }
}
