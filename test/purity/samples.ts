import { basename, resolve } from 'node:path';
import { entryPoints } from '../../scripts/workspace';

// A file in `calls` exports, for each of some public functions, a function that makes good arguments.
// It may also export `accepts`: values that look wrong and are right, as `{ setCastle: { 1: [null] } }`.

const sources = ['wgw', 'lba-shapes', 'iso-map']
  .flatMap((library) => entryPoints(`packages/${library}`))
  .filter(({ name }) => name !== 'internal')
  .map(({ source }) => source)
  .concat('packages/core/src/png/index.ts');
const modules = await Promise.all(sources.map((it) => import(/* @vite-ignore */ resolve(it))));

export const publicFunctions = Object.fromEntries(
  modules
    .flatMap(Object.entries)
    .filter(([name, value]) => typeof value === 'function' && name !== 'FormatError'),
);

export const samples = Object.entries(import.meta.glob('./calls/*.ts', { eager: true })).flatMap(
  ([file, { default: calls, accepts = {} }]) =>
    Object.entries(calls).map(([name, makeArguments]) => ({
      subject: basename(file, '.ts'),
      name,
      call: publicFunctions[name],
      makeArguments,
      accepts: accepts[name] ?? {},
    })),
);
