import type { MapSize } from '../map/model';
import { Terrain } from '../map/terrain';
import type { Layer } from './layers';
import { CELL, mix, type Sketch } from './sketch';

/** The terrain of each tile. Later layers are laid first, so that earlier ones cover them. */
export function layTerrain(size: MapSize, sketch: Sketch, layers: readonly Layer[]): Uint8Array {
  const grid = new Uint8Array(size.width * size.height).fill(Terrain.Meadow);
  for (const layer of layers.toReversed()) {
    for (let y = 0; y < size.height; y += CELL) layBand(grid, size, sketch, layer, y);
  }
  return grid;
}

/** Lays one row of cells. Only a cell that the layer's border crosses is looked at tile by tile. */
function layBand(
  grid: Uint8Array,
  { width, height }: MapSize,
  { columns }: Sketch,
  { terrain, field, level }: Layer,
  top: number,
): void {
  const lines = Math.min(CELL, height - top);
  for (let left = 0, node = (top / CELL) * columns; left < width; left += CELL, node++) {
    const a = field[node];
    const b = field[node + 1];
    const c = field[node + columns];
    const d = field[node + columns + 1];
    if (a <= level && b <= level && c <= level && d <= level) continue;
    const tiles = Math.min(CELL, width - left);
    for (let line = 0; line < lines; line++) {
      const start = (top + line) * width + left;
      const first = mix(a, c, (line + 0.5) / CELL);
      const step = (mix(b, d, (line + 0.5) / CELL) - first) / CELL;
      for (let i = 0, value = first + step / 2; i < tiles; i++, value += step) {
        if (value > level) grid[start + i] = terrain;
      }
    }
  }
}
