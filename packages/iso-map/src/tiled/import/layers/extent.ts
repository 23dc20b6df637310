import { FormatError } from '@x/core';
import { MAX_MAP_SIDE, type TileRect } from '../../../map/model';
import { uniteRects } from '../../../map/rect';
import { spend } from '../../document/budget';
import type { FlatLayer } from '../../document/layers';
import type { Layer, LayerChunk, TiledMap } from '../../document/model';
import { quote } from '../../document/properties';
import { type Assumptions, assume } from '../assumptions';
import type { TiledSource } from '../source';
import { diamondAround, staggerOf } from '../stagger';
import { moveRect, wholeTiles } from './offsets';

/** The empty cells of an infinite map's outer chunks may reach this far past the limit. */
const CHUNK_SLACK = 512;

/** An infinite map's layer has chunks, or nothing. Any other is one chunk itself. */
export function chunksOf(layer: Layer, { infinite }: TiledMap): readonly LayerChunk[] {
  if (layer.chunks.length) return layer.chunks;
  const { data = [] } = layer;
  const isBlank = typeof data === 'string' ? !/\S/.test(data) : Array.isArray(data) && !data.length;
  return infinite && isBlank ? [] : [layer];
}

/** The cells that the layers may fill. Every limit is checked here, before anything is unpacked. */
export function extentOf(source: TiledSource, layers: readonly FlatLayer[]): TileRect {
  const { file, budget } = source;
  const chunks = layers.flatMap((layer): readonly TileRect[] => {
    const own = chunksOf(layer, file);
    if (!file.infinite) return own;
    const step = wholeTiles(file, source.shiftOf(layer));
    return own.map((chunk) => moveRect(chunk, step, staggerOf(file)));
  });
  const stated = { x: 0, y: 0, width: file.width, height: file.height };
  const isCut = file.infinite && chunks.length > 0;
  if (!isCut) checkSides(file, stated);
  // Tiled draws the whole of a layer that overhangs its map.
  const extent = chunks.reduce<TileRect>(uniteRects, isCut ? chunks[0] : stated);
  checkSides(file, extent, isCut ? CHUNK_SLACK : 0);
  for (const { width, height } of chunks) spend(budget, 'cells', width * height);
  const { x, y, width, height } = extent;
  return { x, y, width, height };
}

export function checkSides(file: TiledMap, cells: TileRect, slack = 0): void {
  const stagger = staggerOf(file);
  const isEmpty = !cells.width || !cells.height;
  const { width, height } = stagger && !isEmpty ? diamondAround(stagger, cells) : cells;
  const problem = `Expected 1 to ${MAX_MAP_SIDE} tiles a side, found ${width} × ${height}`;
  if (isEmpty) throw new FormatError('out-of-range', problem);
  if (Math.max(width, height) > MAX_MAP_SIDE + slack) {
    throw new FormatError('too-large', stagger ? `${problem} along the diagonals` : problem);
  }
}

export function noteSizeAssumptions(
  all: Assumptions,
  file: TiledMap,
  { width, height }: TileRect,
  laid: readonly { readonly layer: Layer; readonly lost: number }[],
): void {
  if (!file.infinite && (width > file.width || height > file.height)) {
    const message = `the map is ${width} × ${height} cells, since its layers reach past its stated size`;
    assume(all, { kind: 'map-size', message }, 1);
  }
  for (const { layer, lost } of laid) {
    const message = `the tiles that the offset of ${quote(layer.name)} moves off the map do not count`;
    assume(all, { kind: 'map-size', message, layer: layer.name }, lost);
  }
}
