import { type Reader, skipBytes } from '@x/core';
import { ensure } from '../ensure';
import { type Bits, bitsAt, highestBit, readBits } from './bits';

/**
 * A finite state entropy table (RFC 8878, 4.1). From its low byte up, each state holds its symbol,
 * how many bits lead to the next state, and what those bits are added to.
 */
export type FseTable = Int32Array;

export function firstState(table: FseTable, bits: Bits): number {
  return table[readBits(bits, highestBit(table.length))];
}

export function nextState(table: FseTable, state: number, bits: Bits): number {
  return table[(state >> 16) + readBits(bits, (state >> 8) & 255)];
}

export function readFseTable(reader: Reader, maxLog: number, maxSymbol: number): FseTable {
  const start = reader.offset * 8;
  let position = start;
  const take = (count: number): number => {
    position += count;
    return bitsAt(reader.bytes, position - count, count);
  };
  const log = take(4) + 5;
  ensure(log <= maxLog, 'an entropy table is too large');
  const shares: number[] = [];
  for (let left = 1 << log; left > 0; ) {
    // The smallest values are written with one bit fewer than the rest.
    const size = highestBit(left + 1);
    const short = (2 << size) - 2 - left;
    let value = take(size);
    if (value >= short && take(1)) value += (1 << size) - short;
    shares.push(value - 1);
    left -= Math.abs(value - 1);
    for (let more = value === 1; more && shares.length <= maxSymbol; ) {
      const zeros = take(2);
      for (let i = 0; i < zeros; i++) shares.push(0);
      more = zeros === 3;
    }
    ensure(shares.length <= maxSymbol + 1, 'an entropy table has too many symbols');
  }
  skipBytes(reader, (position - start + 7) >> 3, 'an entropy table');
  return buildFseTable(shares, log);
}

/** `shares` are each symbol's number of states, where -1 is one state for a very rare symbol. */
export function buildFseTable(shares: readonly number[], log: number): FseTable {
  const size = 1 << log;
  const table = new Int32Array(size);
  let end = size;
  for (const [symbol, share] of shares.entries()) if (share < 0) table[--end] = symbol;
  const step = (size >> 1) + (size >> 3) + 3;
  for (let symbol = 0, at = 0; symbol < shares.length; symbol++) {
    for (let i = 0; i < shares[symbol]; i++) {
      table[at] = symbol;
      do at = (at + step) & (size - 1);
      while (at >= end);
    }
  }
  const ranks = shares.map(Math.abs);
  for (let state = 0; state < size; state++) {
    const rank = ranks[table[state]]++;
    const bits = log - highestBit(rank);
    table[state] |= (bits << 8) | (((rank << bits) - size) << 16);
  }
  return table;
}
