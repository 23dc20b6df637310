import { FormatError } from '@x/core';
import { MAX_MAP_SIDE } from '../../map/model';
import type { Chunk, Layer, TiledMap } from '../document/model';
import { TILED_LIMITS } from '../limits';
import { type Rectangle, union } from '../rectangle';

/** The empty cells of an infinite map's outer chunks may reach this far past the limit. */
const CHUNK_SLACK = 512;

/** An infinite map's layer has chunks, or nothing. Any other is one chunk itself. */
export function chunksOf(layer: Layer, { infinite }: TiledMap): readonly Chunk[] {
  if (layer.chunks.length) return layer.chunks;
  const { data = [] } = layer;
  const isBlank = typeof data === 'string' ? !/\S/.test(data) : Array.isArray(data) && !data.length;
  return infinite && isBlank ? [] : [layer];
}

/** The cells that the layers may fill. Every limit is checked here, before anything is unpacked. */
export function extentOf(map: TiledMap, layers: readonly Layer[]): Rectangle {
  const chunks = layers.flatMap((layer) => chunksOf(layer, map));
  const cells = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  const declared = { x: 0, y: 0, width: map.width, height: map.height };
  const reach = chunks.length ? chunks.reduce<Rectangle>(union, chunks[0]) : declared;
  const extent = map.infinite ? reach : declared;
  checkSides(extent, map.infinite && chunks.length ? CHUNK_SLACK : 0);
  if (cells > TILED_LIMITS.cells) {
    const problem = `Expected at most ${TILED_LIMITS.cells} cells in all layers, found ${cells}`;
    throw new FormatError('too-large', problem, { path: 'layers' });
  }

  const { width, height } = union(reach, extent);
  if (width > extent.width || height > extent.height) {
    const problem = `Expected layers within ${map.width} × ${map.height} tiles, found ${width} × ${height}`;
    throw new FormatError('bad-layer-data', problem, { path: 'layers' });
  }
  return extent;
}

export function checkSides({ width, height }: Rectangle, slack = 0): void {
  const problem = `Expected 1 to ${MAX_MAP_SIDE} tiles a side, found ${width} × ${height}`;
  if (Math.max(width, height) > MAX_MAP_SIDE + slack) throw new FormatError('too-large', problem);
  if (!width || !height) throw new FormatError('out-of-range', problem);
}
