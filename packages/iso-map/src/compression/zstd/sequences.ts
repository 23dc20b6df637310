import { type Reader, readU8, readU16 } from '@x/core';
import { ensure } from '../ensure';
import { openBits, readBits } from './bits';
import { buildFseTable, type FseTable, firstState, nextState, readFseTable } from './fse';

/** What one block of a frame leaves for the next. */
export interface Frame {
  readonly out: Uint8Array;
  end: number;
  /** The last three distances, latest first. */
  readonly recent: number[];
  /** For literal lengths, distances and match lengths. */
  readonly tables: FseTable[];
  tree?: Uint16Array;
}

// The tables of RFC 8878, 3.1.1.3.2, one digit a code, in base 36.
const LITERAL_BITS = digits('00000000000000001111223346789abcdefg');
const MATCH_BITS = digits('0000000000000000000000000000000011112233445789abcdefg');
const LITERAL_BASES = basesOf(LITERAL_BITS, 0);
const MATCH_BASES = basesOf(MATCH_BITS, 3);
const CODES = [
  { maxLog: 9, maxSymbol: 35, usual: usualTable('43222222222221112222222223211111', 4, 6) },
  { maxLog: 8, maxSymbol: 31, usual: usualTable('111111222111111111111111', 5, 5) },
  { maxLog: 9, maxSymbol: 52, usual: usualTable('143222222'.padEnd(46, '1'), 7, 6) },
];

function digits(text: string): number[] {
  return [...text].map((digit) => Number.parseInt(digit, 36));
}

function basesOf(extraBits: number[], first: number): number[] {
  const bases = [first];
  for (const bits of extraBits) bases.push(bases[bases.length - 1] + (1 << bits));
  return bases;
}

function usualTable(shares: string, rare: number, log: number): FseTable {
  return buildFseTable([...digits(shares), ...Array(rare).fill(-1)], log);
}

/** Writes the rest of a block: runs of literals, each followed by a copy of earlier output. */
export function runSequences(block: Reader, literals: Uint8Array, frame: Frame): void {
  const { out, recent } = frame;
  const count = readCount(block);
  let { end } = frame;
  let used = 0;
  if (count) {
    const [literalTable, distanceTable, matchTable] = readTables(block, frame.tables);
    const bits = openBits(block.bytes.subarray(block.offset));
    let literalState = firstState(literalTable, bits);
    let distanceState = firstState(distanceTable, bits);
    let matchState = firstState(matchTable, bits);
    for (let left = count; left > 0; left--) {
      const size = distanceState & 255;
      const high = (1 << (size - (size >> 1))) + readBits(bits, size - (size >> 1));
      const code = ((high << (size >> 1)) + readBits(bits, size >> 1)) >>> 0;
      const match = MATCH_BASES[matchState & 255] + readBits(bits, MATCH_BITS[matchState & 255]);
      const run =
        LITERAL_BASES[literalState & 255] + readBits(bits, LITERAL_BITS[literalState & 255]);
      const distance = toDistance(code, run, recent);
      ensure(end + run + match <= out.length, 'it holds more');
      ensure(used + run <= literals.length, 'the literals run out');
      ensure(distance > 0 && distance <= end + run, 'a copy starts before the data');
      for (const stop = end + run; end < stop; end++) out[end] = literals[used++];
      for (const stop = end + match; end < stop; end++) out[end] = out[end - distance];
      if (left === 1) break;
      literalState = nextState(literalTable, literalState, bits);
      matchState = nextState(matchTable, matchState, bits);
      distanceState = nextState(distanceTable, distanceState, bits);
    }
    ensure(bits.left === 0, 'a stream of sequences has the wrong length');
  }
  frame.end = end;
  append(frame, literals.subarray(used));
}

export function append(frame: Frame, bytes: Uint8Array): void {
  ensure(frame.end + bytes.length <= frame.out.length, 'it holds more');
  frame.out.set(bytes, frame.end);
  frame.end += bytes.length;
}

function readCount(block: Reader): number {
  const first = readU8(block, 'a count');
  if (first === 255) return readU16(block, 'a count') + 0x7f00;
  return first < 128 ? first : ((first - 128) << 8) + readU8(block, 'a count');
}

function readTables(block: Reader, tables: FseTable[]): FseTable[] {
  const modes = readU8(block, 'the table modes');
  for (const [i, { maxLog, maxSymbol, usual }] of CODES.entries()) {
    const mode = (modes >> (6 - 2 * i)) & 3;
    if (mode === 0) tables[i] = usual;
    if (mode === 1) tables[i] = Int32Array.of(readU8(block, 'a symbol'));
    if (mode === 2) tables[i] = readFseTable(block, maxLog, maxSymbol);
    ensure(i in tables && (tables[i][0] & 255) <= maxSymbol, 'an entropy table is missing');
  }
  return tables;
}

/** Codes up to 3 name a recent distance, shifted by one when no literals come first. */
function toDistance(code: number, run: number, recent: number[]): number {
  const index = code > 3 ? 3 : code - (run ? 1 : 0);
  if (index === 0) return recent[0];
  const distance = code > 3 ? code - 3 : index === 3 ? recent[0] - 1 : recent[index];
  if (index > 1) recent[2] = recent[1];
  recent[1] = recent[0];
  recent[0] = distance;
  return distance;
}
