import type { IsoMap } from '../map/model';
import { CELL, mix, type Sketch } from './sketch';
import type { Layer } from './survey';

/** Lays the last layer first, so that earlier ones cover it. The grid starts as Meadow. */
export function layTerrain(map: IsoMap, { columns }: Sketch, layers: readonly Layer[]): void {
  const grid = new DataView(map.terrain.buffer);
  for (const layer of layers.toReversed()) {
    for (let top = 0; top < map.height; top += CELL) layBand(grid, map, columns, layer, top);
  }
}

/** Lays one row of cells. Only a cell that the layer's border crosses is looked at tile by tile. */
function layBand(
  grid: DataView,
  { width, height }: IsoMap,
  columns: number,
  { terrain, field, level }: Layer,
  top: number,
): void {
  const lines = Math.min(4, height - top);
  const fourTiles = terrain * 0x01010101;
  let node = (top >> 2) * columns;
  let rightCorners = +(field[node] > level) + +(field[node + columns] > level);
  for (let left = 0; left < width; left += 4, node++) {
    const leftCorners = rightCorners;
    rightCorners = +(field[node + 1] > level) + +(field[node + columns + 1] > level);
    if (leftCorners + rightCorners === 0) continue;
    const tiles = Math.min(4, width - left);
    const isCovered = leftCorners + rightCorners === 4 && tiles === 4;
    for (let line = 0, start = top * width + left; line < lines; line++, start += width) {
      if (isCovered) {
        grid.setInt32(start, fourTiles, true);
        continue;
      }
      const first = mix(field[node], field[node + columns], line / 4);
      const step = (mix(field[node + 1], field[node + columns + 1], line / 4) - first) / 4;
      for (let i = 0, value = first; i < tiles; i++, value += step) {
        // A branch here would often be mispredicted.
        const beneath = grid.getUint8(start + i);
        grid.setUint8(start + i, beneath + Math.imul(terrain - beneath, +(value > level)));
      }
    }
  }
}
