import { type ByteInput, createReader, createWriter, FormatError, finishWriter } from '@x/core';
import { toBytes } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import { checkContents, checkShape } from '../map/check';
import type { IsoMap } from '../map/model';
import { expectEnd } from '../save/envelope';
import { applyDetailChanges, diffDetails, invertDetailChange } from './detail-changes';
import { carryHash, fingerprint } from './fingerprint';
import { decodePatch, encodePatch, type Patch, type PatchEnd } from './format';
import { applyGridChanges, type ChangedGrid, writeGridChanges } from './grid-changes';
import { joinMap, type MapParts, splitMap } from './parts';

/**
 * A patch that turns one map into another: bytes to send to a worker or a peer, or to keep for
 * undo. It covers every field, and its size follows what differs.
 *
 * @example
 * ```ts
 * import { paintTerrain, Terrain } from '@x/iso-map';
 * import { applyPatch, diffMaps } from '@x/iso-map/patch';
 *
 * const patch = diffMaps(map, paintTerrain(map, [{ x: 5, y: 5 }], Terrain.Road));
 * const edited = applyPatch(structuredClone(map), patch);
 * ```
 */
export function diffMaps(before: IsoMap, after: IsoMap): Uint8Array<ArrayBuffer> {
  expectMap(before, 'before');
  expectMap(after, 'after');
  checkShape(after);
  const [old, now] = [splitMap(before), splitMap(after)];
  const grids = createWriter();
  const changed = old.grids.map((grid, i) => writeGridChanges(grids, grid, now.grids[i]));
  acceptEdit(before, after, changed);
  const changes = diffDetails(old.details, now.details);
  return encodePatch({ from: endOf(old), to: endOf(now), changes, grids: finishWriter(grids) });
}

/**
 * The map that a patch leads to, which shares with `map` all that did not change. A patch that is
 * damaged, or was made from any other map than an equal of this one, gets a `FormatError`.
 *
 * @example
 * ```ts
 * import { applyPatch } from '@x/iso-map/patch';
 *
 * const edited = applyPatch(map, bytes);
 * ```
 */
export function applyPatch(map: IsoMap, patch: ByteInput): IsoMap {
  expectMap(map);
  const decoded = decodePatch(toBytes(patch, 'patch'));
  const base = splitMap(map);
  checkBase(endOf(base), decoded);
  const { width, height } = decoded.to;
  const reader = createReader(decoded.grids);
  const changed = base.grids.map((grid) => applyGridChanges(reader, grid, width * height));
  const grids = changed.map(({ grid }) => grid);
  expectEnd(reader);
  const details = applyDetailChanges(base.details, decoded.changes);
  const patched = joinMap({ width, height, grids, details }, map);
  checkShape(patched);
  acceptEdit(map, patched, changed);
  return patched;
}

/**
 * The patch that undoes this one.
 *
 * @example
 * ```ts
 * import { applyPatch, invertPatch } from '@x/iso-map/patch';
 *
 * const undone = applyPatch(applyPatch(map, bytes), invertPatch(bytes)); // equal to map
 * ```
 */
export function invertPatch(patch: ByteInput): Uint8Array<ArrayBuffer> {
  const { from, to, changes, grids } = decodePatch(toBytes(patch, 'patch'));
  return encodePatch({ from: to, to: from, changes: changes.map(invertDetailChange), grids });
}

/** Checks an edited map and hashes its grids, with work that follows the edit. */
function acceptEdit(base: IsoMap, map: IsoMap, changed: readonly ChangedGrid[]): void {
  const [terrain, , blocked, , closedSteps] = changed.map(({ changes }) => changes);
  checkContents(map, { base, terrain, blocked, closedSteps });
  const { grids } = splitMap(base);
  for (const [i, { grid, changes }] of changed.entries()) carryHash(grids[i], grid, changes);
}

function endOf(map: MapParts): PatchEnd {
  return { width: map.width, height: map.height, fingerprint: fingerprint(map) };
}

function checkBase(base: PatchEnd, { from, to }: Patch): void {
  const isSameSize = base.width === from.width && base.height === from.height;
  if (isSameSize && base.fingerprint === from.fingerprint) return;
  const found =
    base.fingerprint === to.fingerprint
      ? 'the one that it leads to: it was applied already'
      : `another, of ${base.width} × ${base.height}: an edit or a patch may be missing`;
  const expected = `the ${from.width} × ${from.height} map that the patch was made from`;
  throw new FormatError('wrong-base', `Expected ${expected}, found ${found}`, { path: 'map' });
}
