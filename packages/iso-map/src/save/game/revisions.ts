import { type Reader, readBytes, readU32, type Writer, writeBytes, writeU32 } from '@x/core';
import { checkMap } from '../../map/check';
import { expectInteger, refuseField, sortFields } from '../../map/fields';
import type { IsoMap } from '../../map/model';
import { splitMap } from '../../patch/parts';
import {
  applyRevision,
  findRevision,
  type GridRevision,
  type Revision,
} from '../../patch/revision';
import { readJson, readList, writeJson, writeList } from '../parts';

// An earlier or a remembered map is stored as its differences from the saved one, and is read as
// those, so that it takes no more memory than it does of the file.

export function writeRevision(writer: Writer, path: string, base: IsoMap, other: IsoMap): void {
  const revision = findRevision(base, other);
  writeList(writer, revision?.grids ?? [], (_, { length, stretches }) => {
    writeU32(writer, length, 'the length');
    writeList(writer, stretches, (_, { start, bytes }) => {
      writeU32(writer, start, 'the start');
      writeU32(writer, bytes.length, 'the length');
      writeBytes(writer, bytes);
    });
  });
  if (!revision) return;
  const inFixedOrder = (value: unknown): unknown =>
    typeof value === 'object' && value && !Array.isArray(value) ? sortFields(value) : value;
  const details = Object.entries(revision.details).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.map(inFixedOrder) : inFixedOrder(value),
  ]);
  writeJson(writer, path, Object.fromEntries(details));
}

export function readRevision(reader: Reader, path: string, base: IsoMap): Revision | undefined {
  const area = base.width * base.height;
  const grids = readList(reader, `${path}.grids`, (): GridRevision => {
    const length = readU32(reader, 'the length');
    if (length && length !== area)
      refuseField('out-of-range', `${path}.grids`, `0 or ${area} tiles`, length);
    const stretches = readList(reader, `${path}.stretches`, () =>
      readStretch(reader, path, length),
    );
    return { length, stretches };
  });
  if (!grids.length) return undefined;
  const count = splitMap(base).grids.length;
  expectInteger(`${path}.grids.length`, grids.length, count, count);
  const revision = { grids, details: readJson(reader, path) };
  checkRevision(base, revision);
  return revision;
}

function readStretch(
  reader: Reader,
  path: string,
  gridLength: number,
): GridRevision['stretches'][number] {
  const start = readU32(reader, 'the start');
  const length = readU32(reader, 'the length');
  expectInteger(`${path}.end`, start + length, 0, gridLength);
  return { start, bytes: readBytes(reader, length, 'the tiles').slice() };
}

/** A side may have seen a part of a footprint cleared and no more, so footprints need not be blocked. */
function checkRevision(base: IsoMap, revision: Revision): void {
  const other = applyRevision(base, revision);
  checkMap({ ...other, blocked: new Uint8Array(other.blocked.length).fill(1) });
}
