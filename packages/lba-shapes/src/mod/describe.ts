import { SHAPE_NAMES } from '../shapes/model';
import type { EntryChange, Mod, ShapeChange } from './model';
import { checkMod } from './schema';

const MOST_NAMES = 8;

/** A line of English for each of a mod's changes, such as `shape 4 (heart): changed to …`. */
export function describeMod(mod: Mod): string[] {
  checkMod(mod);
  const { base, slots, entries, shapes } = mod;
  return [
    ...shapes.map((change) => `${shapeLabel(change.index)}: ${describeShape(change)}`),
    ...entries.map((change) => `slot ${change.slot}: ${describeEntry(change, slots)}`),
    ...(slots === base.slots ? [] : [`number of slots: ${slots}, from ${base.slots}`]),
  ];
}

function describeShape({ index, before, shape }: ShapeChange): string {
  const verb = before === null ? 'added with' : 'changed to';
  const color = `colour ${shape.color}`;
  if (!('outlineOf' in shape)) {
    return `${verb} ${shape.points.length} points, ${shape.lines.length} lines, ${color}`;
  }
  const outline = `the outline of the original ${shapeLabel(shape.outlineOf)}`;
  return shape.outlineOf === index ? `${verb} ${color}` : `${verb} ${outline}, ${color}`;
}

function describeEntry(
  { slot, before, after, records, sameAs }: EntryChange,
  slots: number,
): string {
  if (after === null) return slot < slots ? 'made blank' : 'removed';
  const verb = before === null ? 'added' : 'changed';
  if (sameAs !== undefined) return `${verb}, and shares the entry of slot ${sameAs}`;
  const from = records[0].source?.slot ?? slot;
  return from === slot ? verb : `${verb}, to a copy of the original slot ${from}`;
}

export function shapeLabel(index: number): string {
  return index < SHAPE_NAMES.length ? `shape ${index} (${SHAPE_NAMES[index]})` : `shape ${index}`;
}

export function listNames(names: readonly string[]): string {
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.slice(0, MOST_NAMES).join(', ') + more;
}
