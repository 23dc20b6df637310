import { readFileSync } from 'node:fs';
import { FormatError } from '@x/lba-shapes';
import fc from 'fast-check';
import { expect } from 'vitest';

export const sampleRess = () =>
  new Uint8Array(readFileSync(new URL('../../../docs/examples/RESS.HQR', import.meta.url)));

export const triangle = {
  color: 7,
  points: [
    { x: 0, y: -100 },
    { x: 90, y: 50 },
    { x: -90, y: 50 },
  ],
  lines: [
    [0, 1],
    [1, 2],
    [2, 0],
  ],
};

export const text = (string) => new TextEncoder().encode(string);
export const u32 = (...values) => [...new Uint8Array(Uint32Array.from(values).buffer)];

export function noise(length) {
  return fc.sample(fc.noBias(fc.uint8Array({ minLength: length, maxLength: length })), {
    seed: length,
    numRuns: 1,
  })[0];
}

/** Data with runs, near and far repeats, and few distinct values. */
export const repetitive = (maxPieces) =>
  fc
    .array(fc.tuple(fc.nat(3), fc.nat(24), fc.oneof(fc.nat(5), fc.nat(4200))), {
      maxLength: maxPieces,
      size: 'max',
    })
    .map((pieces) => {
      const bytes = [];
      for (const [literal, length, back] of pieces) {
        bytes.push(literal);
        const distance = 1 + (back % bytes.length);
        for (let i = 0; i < length; i++) bytes.push(bytes[bytes.length - distance]);
      }
      return Uint8Array.from(bytes);
    });

/** The `FormatError` that the call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(FormatError);
    return error;
  }
  throw new Error('Expected the call to throw');
}
