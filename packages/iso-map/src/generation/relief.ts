import { type IsoMap, RELIEF_STEPS } from '../map/model';
import { defaultTerrainTypes, Terrain } from '../map/terrain';
import type { Layers } from './layers';
import { ease, mix, type Sketch } from './sketch';

/** Just above the water. */
export const SHORE = -0.9;
/** About the lowest that a mountain's relief can bring it, so the foothills rise to meet it here. */
export const FOOT = 1.05;

/** Adds the relief that takes each tile from its terrain's base height to one smooth ground. */
export function shapeRelief(map: IsoMap, { noise, home, columns }: Sketch, layers: Layers): void {
  const ground = noise(26, 12, 0.45);
  shapeGround(ground, home, layers);
  // The relief for each terrain (the high byte) at each level of the ground (the low byte).
  const reliefs = new Int8Array(8 << 8).map((_, entry) => {
    const steps = (entry & 255) + (SHORE - defaultTerrainTypes[entry >> 8].height) * RELIEF_STEPS;
    return entry >> 8 === Terrain.Water ? 0 : Math.max(steps, -128);
  });
  for (let y = 0; y < map.height; y++) shapeRow(map, columns, ground, reliefs, y);
}

/** Bends height noise down to the shores and up to the ranges, in steps of relief above the shore. */
function shapeGround(ground: Float32Array, home: Float32Array, layers: Layers): void {
  const [water, range, swamp, , forest] = layers;
  for (let node = 0; node < ground.length; node++) {
    const hills = ground[node];
    const wooded = ease(0.7 + (forest.field[node] - forest.level) * 6);
    const boggy = ease(1 + (swamp.field[node] - swamp.level) * 10);
    const foothill = ease(1 + (range.field[node] - range.level) * 9);
    const inland = ease((water.level - water.field[node]) * 9);
    // Whatever the noise, this stays between the shore and the foot.
    const plain = mix(hills * 0.85 + wooded * 0.5 * (1 - hills * hills), hills * 0.2 - 0.3, boggy);
    ground[node] = (mix(plain * (1 - home[node]), FOOT, foothill) - SHORE) * inland * RELIEF_STEPS;
  }
}

function shapeRow(
  { width, terrain, relief }: IsoMap,
  columns: number,
  ground: Float32Array,
  reliefs: Int8Array,
  y: number,
): void {
  const down = (y & 3) / 4;
  const end = (y + 1) * width;
  let node = (y >> 2) * columns;
  // Levels carry eight bits of fraction, as rounding them first would show the cells.
  let next = (mix(ground[node], ground[node + columns], down) * 256) | 0;
  for (let i = y * width; i < end; i += 4) {
    const level = next;
    next = (mix(ground[++node], ground[node + columns], down) * 256) | 0;
    const step = (next - level) >> 2;
    relief[i] += reliefs[(terrain[i] << 8) + (level >> 8)];
    if (i + 1 < end) relief[i + 1] += reliefs[(terrain[i + 1] << 8) + ((level + step) >> 8)];
    if (i + 2 < end) relief[i + 2] += reliefs[(terrain[i + 2] << 8) + ((level + next) >> 9)];
    if (i + 3 < end) relief[i + 3] += reliefs[(terrain[i + 3] << 8) + ((next - step) >> 8)];
  }
}
