import { type ByteInput, FormatError } from '@x/core';
import { toBytes } from '@x/core/internal';
import { convertIndexedToRgb, type DecodedPng, decode, encode, hasPngSignature } from 'fast-png';

/** A picture with one level a pixel, from 0 for black to `WHITE`. */
interface GreyImage {
  readonly width: number;
  readonly height: number;
  readonly levels: Uint16Array;
  /** The file's text chunks, by keyword. */
  readonly text: Readonly<Record<string, string>>;
}

export const WHITE = 0xffff;

/** Where the header chunk holds the width, and then the height. */
const SIZE_AT = 16;

export function encodeGreyPng({ width, height, levels, text }: GreyImage): Uint8Array<ArrayBuffer> {
  return encode({ width, height, data: levels, depth: 16, channels: 1, text }).slice();
}

/** Takes any depth and colour type, if the file has the size that is wanted and is all solid grey. */
export function decodeGreyPng(input: ByteInput, width: number, height: number): GreyImage {
  const bytes = toBytes(input);
  if (!hasPngSignature(bytes) || bytes.length < SIZE_AT + 8) {
    throw new FormatError('bad-magic', 'Expected a PNG file, found other bytes');
  }
  const header = new DataView(bytes.buffer, bytes.byteOffset + SIZE_AT);
  const [found, wanted] = [
    `${header.getUint32(0)} × ${header.getUint32(4)}`,
    `${width} × ${height}`,
  ];
  if (found !== wanted)
    throw new FormatError('bad-size', `Expected ${wanted} pixels, found ${found}`);

  const { data, channels, depth, text } = decodeSamples(bytes);
  const top = 2 ** depth - 1;
  const levels = new Uint16Array(width * height).map((_, i) => {
    const at = i * channels;
    const isGrey = channels < 3 || (data[at + 1] === data[at] && data[at + 2] === data[at]);
    const isSolid = channels % 2 === 1 || data[at + channels - 1] === top;
    if (isGrey && isSolid) return data[at] * (WHITE / top);
    const problem = `Expected solid grey, found ${isGrey ? 'a see-through pixel' : 'a colour'}`;
    const path = `pixel (${i % width}, ${Math.floor(i / width)})`;
    throw new FormatError('unsupported-content', problem, { path });
  });
  return { width, height, levels, text };
}

/** With one element of `data` for each channel of each pixel. */
function decodeSamples(bytes: Uint8Array): DecodedPng {
  try {
    const png = decode(bytes, { checkCrc: true });
    const isIndexed = png.channels === 1 && (png.palette !== undefined || png.depth < 8);
    if (!isIndexed) return png;
    const count = 2 ** png.depth;
    const palette =
      png.palette ?? Array.from({ length: count }, (_, i) => [(255 * i) / (count - 1)]);
    const data = convertIndexedToRgb({ ...png, palette });
    return { ...png, data, depth: 8, channels: palette[0].length };
  } catch (error) {
    throw new FormatError(
      'bad-compression',
      `Expected a whole PNG file: ${(error as Error).message}`,
    );
  }
}
