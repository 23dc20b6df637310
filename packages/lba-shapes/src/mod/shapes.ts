import { checkList } from '@x/core/internal';
import { expectShape } from '../shapes/check';
import { encodeShapes } from '../shapes/encode';
import type { Shape } from '../shapes/model';
import { checksumOf, type Survey, shapeChecksum } from './checksums';
import type { Mod, ShapeChange } from './model';
import { checkMod } from './schema';

/** `undefined` unless both archives have shapes, and none was removed. */
export function shapeChanges(
  { shapes: old }: Survey,
  { shapes }: Survey,
): ShapeChange[] | undefined {
  if (!(old && shapes && shapes.length >= old.length)) return undefined;
  const outlines = old.map(outlineChecksum);
  const owners = new Map(outlines.map((outline, index) => [outline, index]));
  return shapes.flatMap((shape, index) => {
    const [before, checksum] = [shapeChecksum(old[index]), checksumOf(encodeShapes([shape]))];
    if (before === checksum) return [];
    const outline = outlineChecksum(shape);
    const outlineOf = outline === outlines[index] ? index : owners.get(outline);
    const isOwn = outlineOf === undefined;
    return { index, before, shape: isOwn ? shape : { color: shape.color, outlineOf, checksum } };
  });
}

/** The shape that a change makes, or `null` if it borrows an outline that `old` lacks. */
export function changedShape({ shape }: ShapeChange, old: readonly Shape[]): Shape | null {
  if (!('outlineOf' in shape)) return shape;
  const made = old[shape.outlineOf] && { ...old[shape.outlineOf], color: shape.color };
  return shapeChecksum(made) === shape.checksum ? made : null;
}

/**
 * The shapes that a mod makes, by number. One that has an outline of the game's is `null`, unless
 * `original`, the game's shapes, has that outline.
 */
export function modShapes(mod: Mod, original: readonly Shape[] = []): Map<number, Shape | null> {
  checkMod(mod);
  checkList('original', original, 'shapes');
  for (const [index, shape] of original.entries()) expectShape(shape, `original[${index}]`);
  return new Map(mod.shapes.map((change) => [change.index, changedShape(change, original)]));
}

function outlineChecksum(shape: Shape): number | null {
  return shapeChecksum({ ...shape, color: 0 });
}
