import type { MapSize, TileRect } from '@x/iso-map';
import { uniteRects } from '@x/iso-map/internal';
import { type ArtLayer, type TiledArt, tiledCellToTile } from '@x/iso-map/tiled';

export type TileLayer = Extract<ArtLayer, { type: 'tilelayer' }>;

/** A tile layer's gids, by the tiles of the map that they belong to. */
export interface Floor {
  readonly layer: TileLayer;
  /** It holds the map, and whatever the layer has beyond it. */
  readonly area: TileRect;
  readonly gidAt: (x: number, y: number) => number;
}

export function createFloor(art: TiledArt, layer: TileLayer, { width, height }: MapSize): Floor {
  const { chunks, step } = layer;
  const tileOf = (x: number, y: number): TileRect => {
    const tile = tiledCellToTile(art, { x, y });
    return { x: tile.x + step.x, y: tile.y + step.y, width: 1, height: 1 };
  };
  const corners = chunks.flatMap(({ x, y, width, height }) =>
    [x, x + width - 1].flatMap((column) => [y, y + height - 1].map((row) => tileOf(column, row))),
  );
  const held = corners.reduce(uniteRects, corners[0] ?? { x: 0, y: 0, width: 0, height: 0 });
  const isWhole = chunks.length === 1 && !art.stagger;
  const gids = isWhole ? chunks[0].gids : new Uint32Array(held.width * held.height);
  for (const chunk of isWhole ? [] : chunks) {
    for (let i = 0; i < chunk.gids.length; i++) {
      if (!chunk.gids[i]) continue;
      const { x, y } = tileOf(chunk.x + (i % chunk.width), chunk.y + Math.floor(i / chunk.width));
      gids[(y - held.y) * held.width + x - held.x] = chunk.gids[i];
    }
  }
  return {
    layer,
    area: uniteRects(held, { x: 0, y: 0, width, height }),
    gidAt(x, y) {
      const column = x - held.x;
      const row = y - held.y;
      const isHeld = column >= 0 && column < held.width && row >= 0 && row < held.height;
      return isHeld ? gids[row * held.width + column] : 0;
    },
  };
}
