import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { entryPoints } from '../../scripts/workspace';

const callFiles = import.meta.glob('./calls/*.ts', { eager: true, import: 'default' });
const calls = Object.values(callFiles).flatMap(Object.entries);

/** Typed arrays cannot be frozen; the snapshot covers them. */
function freeze(value) {
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}

function runChecked([name, call]) {
  const kept = [];
  const result = call((argument) => {
    freeze(argument);
    kept.push([argument, structuredClone(argument)]);
    return argument;
  });
  for (const [argument, snapshot] of kept) {
    expect(isDeepStrictEqual(argument, snapshot), `${name} keeps its arguments`).toBe(true);
  }
  return { name, result, snapshot: structuredClone(result) };
}

test('every public function of the libraries has a call here', async () => {
  const functions = [];
  for (const library of ['wgw', 'lba-shapes', 'iso-map']) {
    for (const { source } of entryPoints(`packages/${library}`)) {
      const exported = Object.entries(await import(/* @vite-ignore */ resolve(source)));
      functions.push(
        ...exported.filter(([, it]) => typeof it === 'function').map(([name]) => name),
      );
    }
  }
  const called = new Set(['FormatError', ...calls.map(([name]) => name)]);
  expect(functions.filter((name) => !called.has(name))).toEqual([]);
});

test('calls leave their arguments alone, return plain data, and agree in any order', () => {
  const first = calls.map(runChecked);
  const byName = calls.toSorted(([a], [b]) => a.localeCompare(b));
  for (const call of [...calls.toReversed(), ...byName]) {
    const { name, snapshot } = first[calls.indexOf(call)];
    expect(isDeepStrictEqual(runChecked(call).result, snapshot), `${name} repeats`).toBe(true);
  }
  for (const { name, result, snapshot } of first) {
    expect(isDeepStrictEqual(result, snapshot), `later calls spare ${name}'s result`).toBe(true);
  }
});
