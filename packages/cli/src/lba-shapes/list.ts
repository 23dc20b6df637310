import { FormatError, readRessShapes, type Shape, shapeBounds } from '@x/lba-shapes';
import { decodeMetadata, listEntries, MAX_METADATA_BYTES } from '@x/lba-shapes/catalog';
import { decodeHqr } from '@x/lba-shapes/hqr';
import { decodeMod, describeMod, isModFile } from '@x/lba-shapes/mod';
import { flag, text } from '../command/options';
import { defineVerb, type Report } from '../command/verb';
import { readInput } from '../files/input';
import { table } from '../terminal/print';
import { warn } from '../terminal/problems';
import { describeDetails } from './mods';
import { bareShapes, MAX_BYTES, shapeName } from './read';

export default defineVerb({
  summary:
    "List the shapes in RESS.HQR or a .lsh file, any other archive's entries, or a mod's changes",
  operands: ['FILE'],
  options: {
    entries: flag('List the slots of RESS.HQR too, and not its shapes'),
    metadata: text('FILE.json', "List the slots, described by a file in LBALab's metadata format"),
  },
  examples: ['lba-shapes list RESS.HQR', 'lba-shapes list TEXT.HQR --metadata TEXT.HQR.json'],
  run: ([file], { entries, metadata }) =>
    readInput(file, MAX_BYTES, (bytes) => {
      if (isModFile(bytes) && !entries && !metadata) {
        const mod = decodeMod(bytes);
        const lines = [...describeDetails(mod), ...describeMod(mod)];
        return { data: lines, lines };
      }
      const shapes = entries || metadata ? undefined : shapesIn(file, bytes);
      return shapes ? reportShapes(shapes) : reportEntries(bytes, metadata);
    }),
});

function shapesIn(file: string, bytes: Uint8Array): Shape[] | undefined {
  try {
    return (bareShapes(file, bytes) ?? readRessShapes(bytes)).shapes;
  } catch (error) {
    if (error instanceof FormatError && error.code === 'not-lba2-ress') return undefined;
    throw error;
  }
}

function reportShapes(shapes: readonly Shape[]): Report {
  const data = shapes.map((shape, index) => ({
    index,
    name: shapeName(index) ?? null,
    color: shape.color,
    points: shape.points.length,
    lines: shape.lines.length,
    bounds: shapeBounds(shape),
  }));
  const rows = data.map(({ index, name, color, points, lines, bounds }) => [
    ...[index, name ?? '', color, points, lines],
    `${bounds.minX},${bounds.minY} to ${bounds.maxX},${bounds.maxY}`,
  ]);
  return {
    data,
    lines: table([['Shape', 'Name', 'Colour', 'Points', 'Lines', 'Bounds'], ...rows]),
  };
}

function reportEntries(archive: Uint8Array, metadataFile?: string): Report {
  const hqr = decodeHqr(archive);
  const metadata = metadataFile
    ? readInput(metadataFile, MAX_METADATA_BYTES, decodeMetadata)
    : undefined;
  const data = listEntries(hqr, { metadata });
  if (metadata?.entries.slice(data.length).some(Boolean)) {
    warn(
      `${metadataFile} describes ${metadata.entries.length} slots, but there are ${data.length}`,
    );
  }
  const rows = data.map((entry, slot) => {
    if (!entry) return [slot, 'blank'];
    const {
      method,
      size,
      storedSize,
      hidden,
      sameAs = '',
      type,
      statedType,
      description = '',
    } = entry;
    const types = [...new Set([type, statedType])].filter(Boolean).join(' or ');
    return [slot, method, size, storedSize, hidden, sameAs, types, description];
  });
  const header = ['Slot', 'Method', 'Size', 'Stored', 'Hidden', 'Same as', 'Type'];
  return { data, lines: table([metadata ? [...header, 'Description'] : header, ...rows]) };
}
