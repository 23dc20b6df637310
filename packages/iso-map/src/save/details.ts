import { utf8fromString, utf8toString } from '@exodus/bytes/utf8.js';
import {
  FormatError,
  type Reader,
  readBytes,
  readF64,
  readU16,
  readU32,
  type Writer,
  writeBytes,
  writeF64,
  writeU16,
  writeU32,
} from '@x/core';
import type { IsoMap, TerrainType, Tile } from '../map/model';

/** All of a map that is neither its size nor a grid. */
export type Details = Pick<IsoMap, 'terrainTypes' | 'castle' | 'chests' | 'strongholds'>;

/** No terrain can cost this, so it stands for `null`. */
const IMPASSABLE = 0;

export function writeDetails(writer: Writer, details: Details): void {
  const { terrainTypes, castle, chests, strongholds } = details;
  writeList(writer, 'terrainTypes', terrainTypes, (type) => writeTerrainType(writer, type));
  writeList(writer, 'castle', castle ? [castle] : [], (tile) => writeTile(writer, tile));
  writeList(writer, 'chests', chests, (chest) => {
    writeTile(writer, chest);
    writeU32(writer, chest.gold, 'the gold');
  });
  writeList(writer, 'strongholds', strongholds, (stronghold) => {
    writeTile(writer, stronghold);
    writeU16(writer, stronghold.size, 'the size');
  });
}

export function readDetails(reader: Reader): Details {
  const terrainTypes = readList(reader, 'terrainTypes', () => readTerrainType(reader));
  const [castle, other] = readList(reader, 'castle', () => readTile(reader));
  if (other)
    throw new FormatError('bad-field', 'Expected one castle, found more', { path: 'castle' });
  const chests = readList(reader, 'chests', () => {
    const { x, y } = readTile(reader);
    return { x, y, gold: readU32(reader, 'the gold') };
  });
  const strongholds = readList(reader, 'strongholds', () => {
    const { x, y } = readTile(reader);
    return { x, y, size: readU16(reader, 'the size') };
  });
  return { terrainTypes, ...(castle && { castle }), chests, strongholds };
}

function writeTerrainType(writer: Writer, { name, cost, height, enemies }: TerrainType): void {
  writeText(writer, name);
  writeF64(writer, cost ?? IMPASSABLE, 'the cost');
  writeF64(writer, height, 'the height');
  writeList(writer, `${writer.path}.enemies`, enemies, (enemy) => writeText(writer, enemy));
}

function readTerrainType(reader: Reader): TerrainType {
  const name = readText(reader);
  const cost = readF64(reader, 'the cost');
  const height = readF64(reader, 'the height');
  const enemies = readList(reader, `${reader.path}.enemies`, () => readText(reader));
  return { name, cost: cost === IMPASSABLE ? null : cost, height, enemies };
}

function writeList<Item>(
  writer: Writer,
  path: string,
  items: readonly Item[],
  write: (item: Item) => void,
): void {
  writeU32(writer, items.length, 'the count');
  for (const [i, item] of items.entries()) {
    writer.path = `${path}[${i}]`;
    write(item);
  }
}

/** The list grows as it is read, so a false count runs out of bytes before it takes any memory. */
function readList<Item>(reader: Reader, path: string, read: () => Item): Item[] {
  reader.path = path;
  const items: Item[] = [];
  for (const count = readU32(reader, 'the count'); items.length < count; ) {
    reader.path = `${path}[${items.length}]`;
    items.push(read());
  }
  return items;
}

function writeTile(writer: Writer, { x, y }: Tile): void {
  writeU16(writer, x, 'x');
  writeU16(writer, y, 'y');
}

function readTile(reader: Reader): Tile {
  return { x: readU16(reader, 'x'), y: readU16(reader, 'y') };
}

function writeText(writer: Writer, text: string): void {
  const bytes = convert(() => utf8fromString(text), writer.path);
  writeU16(writer, bytes.length, "a name's length in bytes");
  writeBytes(writer, bytes);
}

function readText(reader: Reader): string {
  const bytes = readBytes(reader, readU16(reader, "a name's length"), 'a name');
  return convert(() => utf8toString(bytes), reader.path);
}

function convert<Name>(conversion: () => Name, path?: string): Name {
  try {
    return conversion();
  } catch {
    throw new FormatError('bad-field', 'Expected a name in Unicode, found a malformed one', {
      path,
    });
  }
}
