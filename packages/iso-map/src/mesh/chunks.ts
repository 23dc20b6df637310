import { checkInteger, checkNumber, readOptions } from '@x/core/internal';
import { type IsoMap, MAX_MAP_SIDE, type MapSize, type TileRect } from '../map/model';
import { rectOnMap } from '../map/rect';
import type { Camera } from '../view/camera';
import { readLens } from '../view/lens';
import { heightRange, surfaceOf } from '../view/surface';

/** A piece of the map that is drawn as one mesh. */
export interface Chunk extends TileRect {
  /** The tiles along a side of one of the mesh's cells. At 1 the mesh is the exact surface. */
  readonly step: number;
}

export interface ChunksInViewOptions {
  /**
   * How far, in pixels, the art that stands on a chunk may reach beyond it.
   * @defaultValue `0`
   */
  readonly margin?: number;
  /**
   * The cells along a chunk's side, up to `MAX_CHUNK_CELLS`.
   * @defaultValue 32, or 64 where a tile is under 16 pixels wide.
   */
  readonly cells?: number;
}

/** The most cells along a chunk's side, which keeps its vertex numbers within 16 bits. */
export const MAX_CHUNK_CELLS = 128;

/** A cell is at least this many pixels wide, so the triangles in view follow the viewport alone. */
const MIN_CELL_PIXELS = 8;
/** Close up, small chunks waste fewer triangles off screen; further out, large ones save draw calls. */
const NEAR = { tilePixels: 16, cells: 32 };
const FAR_CELLS = 64;

/**
 * The chunks that reach into the viewport, from back to front. They all have one step, so their
 * meshes meet without cracks. It doubles as the camera draws away.
 *
 * @example
 * ```ts
 * import { chunksInView, createChunkMesh } from '@x/iso-map';
 *
 * const meshes = chunksInView(map, camera).map((chunk) => createChunkMesh(map, chunk));
 * ```
 */
export function chunksInView(map: IsoMap, camera: Camera, options?: ChunksInViewOptions): Chunk[] {
  const { floor, ceiling } = heightRange(surfaceOf(map));
  const lens = readLens(camera);
  const tilePixels = 2 * lens.halfWidth;
  const usualCells = tilePixels >= NEAR.tilePixels ? NEAR.cells : FAR_CELLS;
  const { margin, cells } = readOptions(options, { margin: 0, cells: usualCells });
  checkNumber('margin', margin, 0);
  checkInteger('cells', cells, 1, MAX_CHUNK_CELLS);
  let step = 1;
  while (step * tilePixels < MIN_CELL_PIXELS && step < MAX_MAP_SIDE) step *= 2;
  const side = step * cells;

  // The view is a rectangle in x - y and x + y, and a chunk is one in x and y. They overlap unless
  // one of those four axes parts them.
  const left = (-margin - lens.originX) / lens.halfWidth;
  const right = (camera.width + margin - lens.originX) / lens.halfWidth;
  const top = (floor * lens.lift - margin - lens.originY) / lens.halfHeight;
  const bottom = (ceiling * lens.lift + camera.height + margin - lens.originY) / lens.halfHeight;
  const startAt = (least: number): number => Math.max(Math.floor(least / side), 0) * side;
  const lastX = Math.min((bottom + right) / 2, map.width - 1);
  const lastY = Math.min((bottom - left) / 2, map.height - 1);
  const chunks: Chunk[] = [];
  for (let y = startAt((top - right) / 2); y <= lastY; y += side) {
    for (let x = startAt((top + left) / 2); x <= lastX; x += side) {
      if (x - y + side < left || x - y - side > right) continue;
      if (x + y + 2 * side < top || x + y > bottom) continue;
      const width = Math.min(side, map.width - x);
      chunks.push({ x, y, width, height: Math.min(side, map.height - y), step });
    }
  }
  return chunks;
}

export function checkChunk(map: MapSize, chunk: Chunk): void {
  checkInteger('chunk.step', chunk?.step, 1, MAX_MAP_SIDE);
  rectOnMap(map, chunk, 'chunk');
  checkInteger('chunk.width', chunk.width, 1, MAX_CHUNK_CELLS * chunk.step);
  checkInteger('chunk.height', chunk.height, 1, MAX_CHUNK_CELLS * chunk.step);
}
