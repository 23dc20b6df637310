// Two rules of GLSL ES 3.00 that desktop drivers forgive.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folder = new URL('../src/', import.meta.url);
const sources = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(new URL(file, folder), 'utf8'));

test('every smoothstep between two numbers has the lesser first', () => {
  const calls = sources.flatMap((it) => [...it.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)]);
  expect(calls.length).toBeGreaterThan(10);
  expect(calls.filter(([, low, high]) => +low >= +high).map(([call]) => call)).toEqual([]);
});

test('every shader begins with the one header, which asks for full precision', () => {
  const headers = sources.flatMap((it) => it.match(/#version 300 es\n.*\n.*/g) ?? []);
  expect(headers).toEqual(['#version 300 es\nprecision highp float;\nprecision highp int;']);
});
