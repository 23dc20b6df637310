import { encodeShapes, RESS_SLOTS, type Shape } from '@x/lba-shapes';
import { createEntry, encodeHqr } from '@x/lba-shapes/hqr';
import { gameAssets, seededBelow } from './game-assets';

/** Jagged closed outlines, as large as the game's shapes. */
export function ringShapes(count: number, pointCount: number): Shape[] {
  const below = seededBelow(count);
  return Array.from({ length: count }, () => {
    const points = Array.from({ length: pointCount }, (_, index) => {
      const [angle, radius] = [(2 * Math.PI * index) / pointCount, 60 + below(120)];
      return { x: (radius * Math.cos(angle)) | 0, y: (radius * Math.sin(angle)) | 0 };
    });
    const lines = points.map((_, index) => [index, (index + 1) % pointCount] as const);
    return { color: below(256), points, lines };
  });
}

/** An archive with a palette and shapes where `RESS.HQR` has them, among other assets. */
export function ressArchive(shapes: readonly Shape[], slots = 49): Uint8Array<ArrayBuffer> {
  const files = gameAssets('mixed', slots);
  files[RESS_SLOTS.palette] = Uint8Array.from({ length: 768 }, (_, index) => index * 7);
  files[RESS_SLOTS.shapes] = encodeShapes(shapes);
  return encodeHqr({ entries: files.map((data) => createEntry(data)) });
}
