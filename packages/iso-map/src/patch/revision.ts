import { forEachChangedStretch } from '../map/differences';
import type { IsoMap } from '../map/model';
import { joinMap, splitMap } from './parts';

/**
 * Another map of the same size, as what it has in place of a base map's. Unlike a patch it is plain
 * data, goes one way and checks nothing.
 */
export interface Revision {
  readonly grids: readonly GridRevision[];
  /** The fields that differ, whole. One that the other map lacks is `null`. */
  readonly details: Readonly<Record<string, unknown>>;
}

export interface GridRevision {
  /** The map's area, or 0 for a grid that the map does without. */
  readonly length: number;
  readonly stretches: readonly { readonly start: number; readonly bytes: Uint8Array }[];
}

/** What turns `base` into `other`, or `undefined` if they are equal. */
export function findRevision(base: IsoMap, other: IsoMap): Revision | undefined {
  if (base === other) return undefined;
  const [from, to] = [splitMap(base), splitMap(other)];
  const grids = to.grids.map((grid, i): GridRevision => {
    const stretches: GridRevision['stretches'][number][] = [];
    forEachChangedStretch(resized(from.grids[i], grid.length), grid, (start, end) =>
      stretches.push({ start, bytes: new Uint8Array(grid.subarray(start, end)) }),
    );
    return { length: grid.length, stretches };
  });
  const names = [...new Set([...from.details.keys(), ...to.details.keys()])].sort();
  const changed = names.filter((name) => !isSameJson(from.details.get(name), to.details.get(name)));
  const isSameGrid = (it: GridRevision, i: number): boolean =>
    !it.stretches.length && it.length === from.grids[i].length;
  if (!changed.length && grids.every(isSameGrid)) return undefined;
  return {
    grids,
    details: Object.fromEntries(changed.map((it) => [it, to.details.get(it) ?? null])),
  };
}

/** The other map, which shares with `base` all that is the same. */
export function applyRevision(base: IsoMap, revision: Revision | undefined): IsoMap {
  if (!revision) return base;
  const parts = splitMap(base);
  const grids = parts.grids.map((old, i) => {
    const { length, stretches } = revision.grids[i] ?? { length: old.length, stretches: [] };
    const grid = stretches.length && length === old.length ? old.slice() : resized(old, length);
    for (const { start, bytes } of stretches) grid.set(bytes, start);
    return grid;
  });
  const details = new Map(parts.details);
  for (const [name, value] of Object.entries(revision.details)) {
    if (value === null) details.delete(name);
    else details.set(name, value);
  }
  return joinMap({ ...parts, grids, details }, base);
}

/** The grid itself if it has this length, or else a blank one of its kind. */
export function resized<Grid extends Uint8Array | Int8Array>(grid: Grid, length: number): Grid {
  return grid.length === length
    ? grid
    : new (grid.constructor as new (length: number) => Grid)(length);
}

/** Whether two JSON values are equal, in whatever order their fields were set. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const [first, second] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in first) if (!isSameJson(first[key], second[key])) return false;
  for (const key in second) if (second[key] !== undefined && !(key in first)) return false;
  return true;
}
