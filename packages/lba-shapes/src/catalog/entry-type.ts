import { type ByteInput, FormatError } from '@x/core';
import { toBytes } from '@x/core/internal';
import { hasSignature } from '../hqr/signatures';
import { sampleKind } from '../hqr/voices';
import { imageSize } from '../png/sizes';
import { decodeShapes } from '../shapes/decode';
import { PALETTE_BYTES } from '../shapes/model';

/** Common files that find their way into a slot, by how they start when read as Latin-1. */
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: signatures are binary
const FILE_STARTS = {
  bmp: /^BM.{4}\0{4}.{4}[\f(8l|]\0{3}/s,
  flac: /^fLaC/,
  gif: /^GIF8[79]a/,
  jpeg: /^\xff\xd8\xff.{3}(?:JFIF|Exif)/s,
  mp3: /^ID3.\0/s,
  ogg: /^OggS/,
  pcx: /^\n\x05\x01\x08\0{4}/,
  png: /^\x89PNG\r\n/,
  svg: /^(?:\xef\xbb\xbf)?\s*<(?:svg\b|[?!].*<svg\b)/s,
} as const;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: signatures are binary
const START_BYTES = 512;

/** What an entry holds. Where LBALab's metadata has a name for the kind, it is that. */
export type EntryType =
  | 'creative_labs_audio'
  | 'dialogs'
  | 'image'
  | 'midi'
  | 'palette'
  | 'shapes'
  | 'text'
  | 'video'
  | 'wave_audio'
  | keyof typeof FILE_STARTS;

const SHORTEST_TEXT = 8;

/** The kind of data, by its signature, layout or size, or `null` if nothing gives it away. */
export function entryType(data: ByteInput): EntryType | null {
  const bytes = toBytes(data, 'data');
  const sample = sampleKind(bytes);
  if (sample) return sample;
  if (hasSignature(bytes, 0, 'SMK2') || hasSignature(bytes, 0, 'SMK4')) return 'video';
  const isExtendedMidi = hasSignature(bytes, 0, 'FORM') && hasSignature(bytes, 8, 'X');
  if (isExtendedMidi || hasSignature(bytes, 0, 'MThd')) return 'midi';
  const file = commonFileType(bytes);
  if (file) return file;
  if (isShapesFile(bytes)) return 'shapes';
  if (isDialogs(bytes)) return 'dialogs';
  if (bytes.length === PALETTE_BYTES) return 'palette';
  if (imageSize(bytes)) return 'image';
  return bytes.length >= SHORTEST_TEXT && bytes.every(isTextByte) ? 'text' : null;
}

export function commonFileType(bytes: Uint8Array): EntryType | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, START_BYTES));
  const types = Object.keys(FILE_STARTS) as (keyof typeof FILE_STARTS)[];
  return types.find((type) => FILE_STARTS[type].test(start));
}

function isShapesFile(bytes: Uint8Array): boolean {
  try {
    return decodeShapes(bytes).length > 0;
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

/** A rising table of u16 offsets, from its own size to the data's, then strings that end in 0. */
function isDialogs(bytes: Uint8Array): boolean {
  const offsetAt = (at: number): number => bytes[at] | (bytes[at + 1] << 8);
  const tableSize = offsetAt(0);
  if (tableSize < 4 || tableSize % 2 || offsetAt(tableSize - 2) !== bytes.length) return false;
  for (let at = 2; at < tableSize; at += 2) if (offsetAt(at) < offsetAt(at - 2)) return false;
  return bytes.at(-1) === 0;
}

/** Printable ASCII, a tab or line end, or the Ctrl-Z with which DOS ends a file. */
function isTextByte(byte: number): boolean {
  return (byte >= 0x20 && byte < 0x7f) || [0x09, 0x0a, 0x0d, 0x1a].includes(byte);
}
