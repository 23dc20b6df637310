import { FormatError, type FormatErrorCode } from '@x/core';
import { checkList, checkString } from '@x/core/internal';

/** Something that a file left open, and what the import made of it. */
export interface TiledAssumption {
  readonly kind:
    | 'everyday-name'
    | 'unknown-ground'
    | 'decoration'
    | 'collision'
    | 'missing-tileset'
    | 'missing-property'
    | 'map-size'
    | 'painted-over';
  /** Such as `"Grass" is Meadow`. */
  readonly message: string;
  /** The cells, or the objects, that it applies to. */
  readonly count: number;
  /** The key of a `mapping` that settles it, if one can. */
  readonly key?: string;
  /** The name of its layer, unless it holds for all. */
  readonly layer?: string;
  /** The name of the terrain that was chosen. */
  readonly terrain?: string;
  /** The path of the missing tileset. */
  readonly file?: string;
}

/** By their messages, in the order in which they came up. */
export type Assumptions = Map<string, TiledAssumption>;

export function assume(all: Assumptions, one: Omit<TiledAssumption, 'count'>, count: number): void {
  const id = JSON.stringify([one.message, one.key, one.layer, one.file]);
  if (count) all.set(id, { ...one, count: count + (all.get(id)?.count ?? 0) });
}

/** Throws for the first assumption, and names them all in short. */
export function refuseAssumptions(all: readonly TiledAssumption[]): void {
  const first = all.find(({ kind }) => kind === 'missing-tileset') ?? all[0];
  if (!first) return;
  const codes: Partial<Record<TiledAssumption['kind'], FormatErrorCode>> = {
    'missing-tileset': 'missing-tileset',
    'missing-property': 'bad-field',
    'map-size': 'bad-layer-data',
    'painted-over': 'bad-layer-data',
  };
  const problem = `A strict import may not assume that ${describeAssumptions(all)}`;
  const path = first.layer === undefined ? undefined : `layer ${JSON.stringify(first.layer)}`;
  throw new FormatError(codes[first.kind] ?? 'unmapped-tile', problem, { path });
}

/** A summary spells out this many assumptions of a kind. */
const SHOWN = 3;

/**
 * The assumptions in one short line, or `''` if there are none.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { describeAssumptions, importTiled } from '@x/iso-map/tiled';
 *
 * const { assumptions } = importTiled(readFileSync('village.tmx'));
 * if (assumptions.length) console.warn(`Assumed that ${describeAssumptions(assumptions)}`);
 * ```
 */
export function describeAssumptions(assumptions: readonly TiledAssumption[]): string {
  checkList('assumptions', assumptions, 'assumptions');
  const byKind = new Map<string, TiledAssumption[]>();
  for (const one of assumptions) {
    checkString('the message of each of the assumptions', one?.message);
    if (!byKind.get(one.kind)?.push(one)) byKind.set(one.kind, [one]);
  }
  return [...byKind.values()].map(describeKind).join('; ');
}

function describeKind(all: readonly TiledAssumption[]): string {
  const { kind, terrain } = all[0];
  const keys = new Set(all.map(({ key }) => key)).size;
  if (keys > 1 && kind === 'unknown-ground') return `${keys} unknown tiles are ${terrain}`;
  if (keys > 1 && kind === 'decoration')
    return `${keys} unknown tiles above the ground are decorations`;
  const shown = all.slice(0, SHOWN).map(({ message }) => message);
  return [...shown, ...(all.length > SHOWN ? [`and ${all.length - SHOWN} more`] : [])].join(', ');
}
