import { shapeBounds } from '@x/lba-shapes';
import { decodeHqr } from '@x/lba-shapes/hqr';
import { flag } from '../command/options';
import { defineVerb, type Report } from '../command/verb';
import { readInput } from '../files/input';
import { table } from '../terminal/print';
import { MAX_BYTES, readShapes, shapeName } from './read';
import { firstSlots } from './sharing';

export default defineVerb({
  summary: "List the shapes in RESS.HQR or a .lsh file, or any archive's entries",
  operands: ['FILE'],
  options: { entries: flag('List the slots of an archive instead') },
  examples: ['lba-shapes list RESS.HQR', 'lba-shapes list SPRITES.HQR --entries --json'],
  run: ([file], { entries }) => (entries ? listEntries(file) : listShapes(file)),
});

function listShapes(file: string): Report {
  const data = readShapes(file).shapes.map((shape, index) => ({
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

function listEntries(file: string): Report {
  const hqr = readInput(file, MAX_BYTES, decodeHqr);
  const owners = firstSlots(hqr);
  const data = hqr.entries.map((entry, slot) => {
    if (!entry) return null;
    const { method, size, storedSize, hidden } = entry;
    const sameAs = owners[slot] < slot ? owners[slot] : undefined;
    return { slot, method, size, storedSize, hidden: hidden.length, sameAs };
  });
  const rows = data.map((it, slot) =>
    it ? [slot, it.method, it.size, it.storedSize, it.hidden, it.sameAs ?? ''] : [slot, 'blank'],
  );
  const header = ['Slot', 'Method', 'Size', 'Stored', 'Hidden', 'Same as'];
  return { data, lines: table([header, ...rows]) };
}
