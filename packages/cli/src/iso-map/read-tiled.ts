import { dirname, resolve } from 'node:path';
import {
  describeAssumptions,
  type ImportTiledOptions,
  importTiled,
  TILED_LIMITS,
  type TiledImport,
} from '@x/iso-map/tiled';
import * as v from 'valibot';
import { withFile } from '../command/errors';
import { statsOf } from '../files/folder';
import { readInput } from '../files/input';
import { readJson } from '../files/json';
import { realPath } from '../files/names';
import { warn } from '../terminal/problems';
import { countCutOffAtHome } from './cut-off';
import type { TiledOptions } from './tiled-options';

const terrain = v.nullable(v.union([v.string(), v.number()]));
const both = v.strictObject({ terrain: v.optional(terrain), blocked: v.optional(v.boolean()) });
const mappingSchema = v.record(v.string(), v.union([terrain, both]));

/** Imports a map with the files that it names, and warns of options that named nothing. */
export function readTiled(file: string, bytes: Uint8Array, options: TiledOptions): TiledImport {
  const settings = toImportOptions(file, options);
  const imported = withFile(file, () => importTiled(bytes, settings));
  const { unusedLayers, unusedKeys } = imported;
  for (const skipped of options['skip-layer']) {
    if (!unusedLayers.some(({ name }) => name === skipped))
      warn(`${file}: no layer is "${skipped}"`);
  }
  if (unusedKeys.length) warn(`${file}: nothing is named by ${listed('mapping key', unusedKeys)}`);
  return imported;
}

/** Says in one warning what the import assumed or left out, and in another what is cut off. */
export function warnOfLevel(file: string, imported: TiledImport, options: TiledOptions): void {
  const { map, assumptions, unusedLayers, unusedObjects } = imported;
  const skipped = options['skip-layer'];
  const unused = unusedLayers.map(({ name }) => name);
  const layers = unused.filter((name) => !skipped.includes(name));
  const objects = unusedObjects.filter(({ reason }) => reason !== 'skipped-layer').length;
  const leftOut = [
    ...(layers.length ? [listed('layer', layers)] : []),
    ...(objects ? [objects === 1 ? '1 object' : `${objects} objects`] : []),
  ];
  const notes = [
    ...(assumptions.length ? [`assumed that ${describeAssumptions(assumptions)}`] : []),
    ...(leftOut.length ? [`left out ${leftOut.join(' and ')}`] : []),
  ];
  if (notes.length) warn(`${file}: ${notes.join('; ')} (see iso-map tiles)`);
  const lost = options.boats ? '' : countCutOffAtHome(map);
  if (lost) warn(`${file}: ${lost} cannot be walked to (see iso-map check)`);
}

/** Reads the files that a map names. One that is not there is `undefined`. */
export function readerBeside(file: string): (name: string) => Uint8Array | undefined {
  const known = new Map<string, Uint8Array>();
  return (name) => {
    const path = resolve(dirname(file), name);
    if (!statsOf(path)?.isFile()) return undefined;
    // The library parses the same bytes once, whatever links or spellings lead to them.
    const real = realPath(path);
    if (!known.has(real))
      known.set(
        real,
        readInput(path, TILED_LIMITS.fileBytes, (bytes) => bytes),
      );
    return known.get(real);
  };
}

export function toImportOptions(file: string, options: TiledOptions): ImportTiledOptions {
  const beside = readerBeside(file);
  return {
    tilesets: beside,
    templates: beside,
    mapping: options.mapping ? readJson(options.mapping, 1 << 20, mappingSchema) : undefined,
    skipLayer: ({ name }) => options['skip-layer'].includes(name),
    strict: options.strict,
  };
}

function listed(noun: string, names: readonly string[]): string {
  if (names.length > 3) return `${names.length} ${noun}s`;
  return `the ${noun}${names.length > 1 ? 's' : ''} ${names.map((name) => `"${name}"`).join(', ')}`;
}
