import {
  type ByteInput,
  createWriter,
  finishWriter,
  readBytes,
  readU16,
  readU32,
  writeBytes,
  writeU16,
  writeU32,
} from '@x/core';
import { checkSize } from '../map/check';
import { MAX_MAP_SIDE, type MapSize } from '../map/model';
import { type SaveKind, seal, unseal } from '../save/envelope';
import { MAX_JSON_BYTES, readJson, writeJson } from '../save/parts';
import { checkDetailChanges, type DetailChange } from './detail-changes';

/** One of the two maps that a patch lies between. */
export interface PatchEnd extends MapSize {
  readonly fingerprint: number;
}

export interface Patch {
  readonly from: PatchEnd;
  readonly to: PatchEnd;
  readonly changes: readonly DetailChange[];
  /** The changes of each grid in turn, as `writeGridChanges` gives them. */
  readonly grids: Uint8Array;
}

const GRID_COUNT = 5;
/** Version 1 has no closed steps. A map without them has the same fingerprint in every version. */
export const VERSION_1_GRIDS = 4;
/** The changes of a grid that has none. */
const NO_CHANGES_BYTES = 4;
/** More than the fingerprints, sizes, lengths and ends of lists take. */
const HEADERS_BYTES = 256;

const PATCH_SAVE: SaveKind = {
  magic: 'ISOP',
  name: 'patch',
  version: 2,
  maxBody: () => GRID_COUNT * MAX_MAP_SIDE * MAX_MAP_SIDE + MAX_JSON_BYTES + HEADERS_BYTES,
};

export function encodePatch({ from, to, changes, grids }: Patch): Uint8Array<ArrayBuffer> {
  const body = createWriter(grids.length + HEADERS_BYTES);
  writeU32(body, from.fingerprint, 'a fingerprint');
  writeU32(body, to.fingerprint, 'a fingerprint');
  writeU16(body, to.width, 'the width');
  writeU16(body, to.height, 'the height');
  writeJson(body, 'changes', { changes });
  writeBytes(body, grids);
  return seal(PATCH_SAVE, from, finishWriter(body));
}

export function decodePatch(bytes: ByteInput): Patch {
  const { width, height, version, body } = unseal(PATCH_SAVE, bytes);
  const from = { width, height, fingerprint: readU32(body, 'a fingerprint') };
  const to = {
    fingerprint: readU32(body, 'a fingerprint'),
    width: readU16(body, 'the width'),
    height: readU16(body, 'the height'),
  };
  checkSize(to);
  const { changes } = readJson(body, 'changes');
  checkDetailChanges(changes);
  const stored = readBytes(body, body.bytes.length - body.offset, 'the grids');
  if (version > 1) return { from, to, changes, grids: stored };
  const grids = new Uint8Array(stored.length + NO_CHANGES_BYTES);
  grids.set(stored);
  return { from, to, changes, grids };
}
