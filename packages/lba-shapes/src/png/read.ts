import { createReader, FormatError } from '@x/core';
import { type DecodedPng, decode, hasPngSignature } from 'fast-png';
import { Unzlib } from 'fflate';
import { hasSignature } from '../hqr/signatures';
import type { Size } from './sizes';

/** Of a file, and of what it unpacks to: over three times a screen of 16-bit RGBA. */
export const MAX_PNG_BYTES = 8_388_608;

// A chunk is its length, its name, its content and a checksum. The header is the first.
const FIRST_CHUNK = 8;
const CHUNK_BYTES = 12;
const HEADER = { width: 16, height: 20, depth: 24, interlace: 28, end: 33 };
const SLICE_BYTES = 4096;

/** Decodes a PNG of one of these sizes. */
export function readPng(bytes: Uint8Array, sizes: readonly Size[]): DecodedPng {
  checkBytes(bytes.length);
  if (bytes.length < HEADER.end || !hasPngSignature(bytes)) {
    throw new FormatError('bad-magic', 'Expected a PNG file', { offset: 0 });
  }
  const { view } = createReader(bytes);
  const [width, height] = [view.getUint32(HEADER.width), view.getUint32(HEADER.height)];
  if (!sizes.some((size) => size.width === width && size.height === height)) {
    const expected = sizes.map((size) => `${size.width} × ${size.height}`).join(' or ');
    const problem = `Expected a picture of ${expected} pixels, found ${width} × ${height}`;
    throw new FormatError('wrong-type', problem);
  }
  // fast-png misreads these.
  if (bytes[HEADER.interlace] && bytes[HEADER.depth] < 8) {
    const problem = 'Expected a PNG of 16 colours or fewer not to be interlaced. Save it without';
    throw new FormatError('unsupported-content', problem, { offset: HEADER.interlace });
  }
  try {
    checkUnpackedBytes(bytes, view);
    return decode(bytes, { checkCrc: true });
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new FormatError('bad-field', 'Expected a whole PNG file, found one cut short or damaged');
  }
}

/** fast-png inflates the pixels and the colour profile without any bound. */
function checkUnpackedBytes(bytes: Uint8Array, view: DataView): void {
  let total = 0;
  const count = ({ length }: Uint8Array): void => {
    total += length;
    checkBytes(total);
  };
  const feed = (stream: Unzlib, data: Uint8Array): void => {
    for (let at = 0; at < data.length; at += SLICE_BYTES)
      stream.push(data.subarray(at, at + SLICE_BYTES));
  };
  const pixels = new Unzlib(count);
  for (let at = FIRST_CHUNK; !hasSignature(bytes, at + 4, 'IEND'); ) {
    const length = view.getUint32(at);
    const content = bytes.subarray(at + 8, at + 8 + length);
    const isHeader = hasSignature(bytes, at + 4, 'IHDR');
    if (isHeader !== (at === FIRST_CHUNK))
      throw new Error('The size that was checked must be the only one');
    if (hasSignature(bytes, at + 4, 'IDAT')) feed(pixels, content);
    // The profile follows its name, a zero and the method.
    if (hasSignature(bytes, at + 4, 'iCCP'))
      feed(new Unzlib(count), content.subarray(content.indexOf(0) + 2));
    at += CHUNK_BYTES + length;
  }
}

function checkBytes(count: number): void {
  if (count > MAX_PNG_BYTES) {
    throw new FormatError(
      'too-large',
      `Expected at most ${MAX_PNG_BYTES} bytes in a PNG, found more`,
    );
  }
}
