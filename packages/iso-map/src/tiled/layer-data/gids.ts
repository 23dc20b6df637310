import { FormatError } from '@x/core';
import { gunzip, unzlib } from '../../compression/inflate';
import { unzstd } from '../../compression/zstd/unzstd';
import type { Layer, LayerChunk } from '../document/model';
import { quote } from '../document/properties';
import { decodeBase64 } from './base64';

/** A gid without its four highest bits, which flip and turn the tile. */
export const GID_MASK = 0x0fffffff;

/** A tile is mirrored in its falling diagonal first, then across, then down. */
export interface Flips {
  readonly diagonal: boolean;
  readonly across: boolean;
  readonly down: boolean;
}

export function flipsOf(gid: number): Flips {
  const has = (bit: number): boolean => ((gid >>> bit) & 1) === 1;
  return { across: has(31), down: has(30), diagonal: has(29) };
}

/** The gid of each cell of a chunk, row by row, with its flags. */
export function decodeGids(chunk: LayerChunk, layer: Layer, path: string): Uint32Array {
  const { data = [] } = chunk;
  const count = chunk.width * chunk.height;
  if (Array.isArray(data)) return fromArray(data, count, path);
  if (layer.encoding === 'base64') return fromBytes(data, layer.compression, count, path);
  if (layer.encoding && layer.encoding !== 'csv') {
    refuse('the encoding csv or base64', quote(layer.encoding), path);
  }
  if (typeof data !== 'string') refuse('a list of gids', quote(data), path);
  return fromCsv(data, count, path);
}

function fromArray(data: unknown[], count: number, path: string): Uint32Array {
  if (data.length !== count) refuse(`${count} cells`, data.length, path);
  const gids = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const gid = data[i];
    if (typeof gid !== 'number' || gid !== gid >>> 0)
      refuse(`a gid in cell ${i}`, quote(gid), path);
    gids[i] = gid;
  }
  return gids;
}

const COMMA = 44;
const SPACE = 32;
const ZERO = 48;

function fromCsv(text: string, count: number, path: string): Uint32Array {
  const gids = new Uint32Array(Math.min(count, text.length));
  let found = 0;
  let gid = 0;
  let digits = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA && digits > 0) {
      gids[found++] = gid;
      gid = digits = 0;
    } else if (code > SPACE) {
      gid = gid * 10 + (code - ZERO);
      const isSplit = digits++ > 0 && text.charCodeAt(at - 1) <= SPACE;
      if (code < ZERO || code > ZERO + 9 || gid > 0xffffffff || isSplit) {
        refuseCell(text, at, found, path);
      }
    }
  }
  if (digits > 0) gids[found++] = gid;
  return found === count ? gids : refuse(`${count} cells`, found, path);
}

function refuseCell(text: string, at: number, cell: number, path: string): never {
  const found = text.slice(text.lastIndexOf(',', at - 1) + 1, at + 1).trim();
  return refuse(`a gid and a comma in cell ${cell}`, quote(found), path);
}

function fromBytes(data: unknown, compression: string, count: number, path: string): Uint32Array {
  const stored = decodeBase64(data, path);
  const bytes =
    compression && stored.length ? unpack(stored, compression, count * 4, path) : stored;
  if (bytes.length !== count * 4) refuse(`${count} cells`, bytes.length / 4, path);
  return new Uint32Array(bytes.buffer, bytes.byteOffset, count);
}

/** No format here expands further: a zstd block of 4 bytes stands for 128 kB at most. */
const MAX_EXPANSION = 32_768;

export function unpack(
  packed: Uint8Array,
  compression: string,
  size: number,
  path: string,
): Uint8Array {
  const unpackers = { zlib: unzlib, gzip: gunzip, zstd: unzstd };
  if (!Object.hasOwn(unpackers, compression)) {
    refuse('the compression zlib, gzip or zstd', quote(compression), path);
  }
  // One byte more than is due shows when there is too much.
  const out = new Uint8Array(Math.min(size, packed.length * MAX_EXPANSION) + 1);
  try {
    return out.subarray(0, unpackers[compression as keyof typeof unpackers](packed, out));
  } catch (error) {
    const problem = `Expected ${size} bytes of ${compression} data: ${(error as Error).message}`;
    throw new FormatError('bad-layer-data', problem, { path });
  }
}

function refuse(expected: string, found: string | number, path: string): never {
  throw new FormatError('bad-layer-data', `Expected ${expected}, found ${found}`, { path });
}
