import { ONE_IN_EACH_BYTE } from '../../map/bits';
import { Terrain } from '../../map/terrain';
import { lerp } from './curves';
import type { LandFields } from './fields';
import type { Cover } from './survey';

/**
 * Fills a band, which is a row of cells, with its terrain. The band has four lines of a word a
 * node, and a word holds four tiles, the first in its lowest byte.
 */
export function layTerrain(band: Int32Array, fields: LandFields, row: number): void {
  band.fill(Terrain.Meadow);
  layCover(band, fields.forest, Terrain.Forest, row);
  layCover(band, fields.desert, Terrain.Desert, row);
  layCover(band, fields.swamp, Terrain.Swamp, row);
  layCover(band, fields.range, Terrain.Mountains, row);
  layCover(band, fields.water, Terrain.Water, row);
}

/** As in marching squares, only a cell whose corners differ is interpolated tile by tile. */
function layCover(band: Int32Array, { field, level }: Cover, terrain: number, row: number): void {
  const columns = band.length >> 2;
  const fourTiles = terrain * ONE_IN_EACH_BYTE;
  let cornersRight = 0;
  for (let column = 0, node = row * columns; column < columns; column++, node++) {
    const topRight = field[node];
    const bottomRight = field[node + columns];
    const cornersLeft = cornersRight;
    cornersRight = +(topRight > level) + +(bottomRight > level);
    const corners = cornersLeft + cornersRight;
    if (corners === 0 || column === 0) continue;

    const topLeft = field[node - 1];
    const bottomLeft = field[node + columns - 1];
    for (let line = 0, word = column - 1; line < 4; line++, word += columns) {
      // A 1 in the byte of each tile that is covered. A branch a tile would often be mispredicted.
      let covered = ONE_IN_EACH_BYTE;
      if (corners < 4) {
        const first = lerp(topLeft, bottomLeft, line / 4);
        const step = (lerp(topRight, bottomRight, line / 4) - first) / 4;
        const second = first + step;
        const third = second + step;
        covered =
          +(first > level) |
          (+(second > level) << 8) |
          (+(third > level) << 16) |
          (+(third + step > level) << 24);
      }
      band[word] ^= (band[word] ^ fourTiles) & Math.imul(covered, 0xff);
    }
  }
}
