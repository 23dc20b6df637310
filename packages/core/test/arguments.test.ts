import { checkInteger, checkOptions, toBytes } from '@x/core';
import { expect, test } from 'vitest';

test('a number given as text is quoted, so that the message makes sense', () => {
  expect(() => checkInteger('width', '5', 1, 9)).toThrow('from 1 to 9, but is "5"');
});

test('bytes that were not awaited are named as a promise', () => {
  expect(() => toBytes(Promise.resolve())).toThrow(/^input must be .*Promise/);
});

test('one option in place of them all is refused, but the index of a map call is not', () => {
  for (const bad of ['pl', true, null, new Uint8Array(768)]) {
    expect(() => checkOptions(bad)).toThrow(/^options must be an object/);
  }
  expect(() => [undefined, {}, 2].map((good) => checkOptions(good))).not.toThrow();
});
