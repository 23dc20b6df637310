import { createReader, type Reader, readBytes, readU8, readU16 } from '@x/core';
import { ensure } from '../ensure';
import { bitsAt, highestBit, openBits } from './bits';
import { firstState, nextState, readFseTable } from './fse';

const RAW = 0;
const RUN = 1;
const NEW_TREE = 2;

/** A block's literals (RFC 8878, 3.1.1.3.1). `frame.tree` is kept for the blocks that reuse it. */
export function readLiterals(
  block: Reader,
  frame: { tree?: Uint16Array },
  room: number,
): Uint8Array {
  const kind = bitsAt(block.bytes, 0, 2);
  const format = bitsAt(block.bytes, 2, 2);
  const isCoded = kind > RUN;
  const sizeBits = (isCoded ? [10, 10, 14, 18] : [5, 12, 5, 20])[format];
  const start = sizeBits === 5 ? 3 : 4;
  const header = readBytes(block, (start + sizeBits * (isCoded ? 2 : 1)) / 8, 'a literals header');
  const size = bitsAt(header, start, sizeBits);
  ensure(size <= room, 'it holds more');
  if (kind === RAW) return readBytes(block, size, 'literals');
  const literals = new Uint8Array(size);
  if (kind === RUN) return literals.fill(readU8(block, 'a literal'));

  const coded = createReader(readBytes(block, bitsAt(header, 4 + sizeBits, sizeBits), 'literals'));
  if (kind === NEW_TREE) frame.tree = buildTree(readWeights(coded));
  ensure(frame.tree !== undefined, 'a Huffman tree is missing');
  const lengths = format ? [0, 1, 2].map(() => readU16(coded, 'a stream length')) : [];
  const streams = lengths.map((length) => readBytes(coded, length, 'a stream of literals'));
  streams.push(coded.bytes.subarray(coded.offset));
  const share = Math.ceil(size / streams.length);
  for (const [i, stream] of streams.entries()) {
    decodeStream(stream, frame.tree, literals.subarray(i * share, (i + 1) * share));
  }
  return literals;
}

function readWeights(reader: Reader): number[] {
  const header = readU8(reader, 'a Huffman header');
  if (header > 127) {
    const pairs = readBytes(reader, (header - 126) >> 1, 'Huffman weights');
    return Array.from({ length: header - 127 }, (_, i) => bitsAt(pairs, (i ^ 1) * 4, 4));
  }
  const coded = createReader(readBytes(reader, header, 'Huffman weights'));
  const table = readFseTable(coded, 6, 11);
  const bits = openBits(coded.bytes.subarray(coded.offset));
  const weights = [];
  // Two states take turns until the stream is overdrawn.
  let [state, other] = [firstState(table, bits), firstState(table, bits)];
  while (bits.left >= 0) {
    ensure(weights.push(state & 255) < 255, 'a Huffman tree has too many symbols');
    [state, other] = [other, nextState(table, state, bits)];
  }
  return [...weights, state & 255];
}

/** For each run of bits as long as the longest code: the symbol, and above it the code's length. */
function buildTree(weights: number[]): Uint16Array {
  const total = weights.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
  const longest = highestBit(total) + 1;
  const rest = (1 << longest) - total;
  ensure(total > 0 && longest <= 11 && !(rest & (rest - 1)), 'a Huffman tree is not complete');
  weights.push(highestBit(rest) + 1);
  const tree = new Uint16Array(1 << longest);
  for (let weight = 1, at = 0; weight <= longest; weight++) {
    for (let symbol = 0; symbol < weights.length; symbol++) {
      if (weights[symbol] !== weight) continue;
      tree.fill(symbol | ((longest + 1 - weight) << 8), at, at + (1 << (weight - 1)));
      at += 1 << (weight - 1);
    }
  }
  return tree;
}

function decodeStream(stream: Uint8Array, tree: Uint16Array, out: Uint8Array): void {
  const longest = highestBit(tree.length);
  let { left } = openBits(stream);
  for (let i = 0; i < out.length; i++) {
    const entry = tree[bitsAt(stream, left - longest, longest)];
    out[i] = entry;
    left -= entry >> 8;
  }
  ensure(left === 0, 'a stream of literals has the wrong length');
}
