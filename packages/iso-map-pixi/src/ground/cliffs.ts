import { type Chunk, heightAt, type IsoMap } from '@x/iso-map';

/** Heights that differ by less than this count as equal, as they do for routes. */
const TOLERANCE = 1e-6;

/**
 * For each vertex of a chunk's mesh, how much of a cliff it is on, from 0 to 1. A corner is on one
 * if a step between the tiles that meet there is higher than `limit`. A center has the mean of its
 * corners, so a half marks the lip and the foot. From afar, where the mesh is coarse, there is none.
 */
export function markCliffs(
  map: IsoMap,
  chunk: Chunk,
  positions: Float32Array,
  limit: number,
): Float32Array {
  const marks = new Float32Array(positions.length / 3);
  if (chunk.step > 1) return marks;
  const stride = chunk.width + 2;
  const heights = new Float64Array(stride * (chunk.height + 2)).map((_, i) =>
    heightAt(map, {
      x: Math.min(Math.max(chunk.x - 1 + (i % stride), 0), map.width - 1),
      y: Math.min(Math.max(chunk.y - 1 + Math.floor(i / stride), 0), map.height - 1),
    }),
  );
  const isHigh = (a: number, b: number): boolean =>
    Math.abs(heights[a] - heights[b]) > limit + TOLERANCE;
  /** The corner that has this tile behind it. */
  const before = (at: number): number =>
    +(
      isHigh(at, at + 1) ||
      isHigh(at, at + stride) ||
      isHigh(at + 1, at + stride + 1) ||
      isHigh(at + stride, at + stride + 1)
    );
  return marks.map((_, i) => {
    const [x, y] = [positions[3 * i] - chunk.x + 1, positions[3 * i + 1] - chunk.y + 1];
    const at = Math.floor(y) * stride + Math.floor(x);
    if (!Number.isInteger(x)) return before(at);
    return (before(at) + before(at - 1) + before(at - stride) + before(at - stride - 1)) / 4;
  });
}
