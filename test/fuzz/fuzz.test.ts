import { FormatError } from '@x/core';
import { describe, expect, test } from 'vitest';
import { fuzz, loadTargets } from './fuzz';

describe.each(await loadTargets())('$name', (target) => {
  test('reads its samples', () => {
    expect(target.samples()).not.toHaveLength(0);
    for (const sample of target.samples()) target.check(target.read(sample));
  });

  test('gives a valid model or a FormatError for every mutated file', () => {
    const { valid, faults } = fuzz(target, { cases: 1000, seed: 1 });
    expect(faults.map(({ index, error }) => `case ${index}: ${error.stack}`)).toEqual([]);
    expect(valid).toBeLessThan(1000);
  });

  test.each(Object.entries(target.pastLimits))('refuses input past its limit: %s', (_, make) => {
    const input = make();
    expect(() => target.read(input)).toThrow(FormatError);
  });
});

test('the fuzzer reports a reader that throws another error', () => {
  const read = (bytes) => new DataView(bytes.buffer).getUint32(4);
  const target = { samples: () => [new Uint8Array(8)], read, check() {} };
  expect(fuzz(target, { cases: 100, seed: 1 }).faults[0].error).toBeInstanceOf(RangeError);
});
