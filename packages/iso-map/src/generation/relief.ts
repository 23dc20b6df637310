import { RELIEF_STEPS } from '../map/model';
import { defaultTerrainTypes, Terrain } from '../map/terrain';
import type { Layers } from './layers';
import type { Plan } from './plan';
import { CELL, ease, mix, type Sketch, sample } from './sketch';

/** Heights at the nodes. Crests are too sharp for nodes, so they are folded tile by tile. */
interface Landform {
  readonly ground: Float32Array;
  /** How far the crests rise above the ground. */
  readonly ruggedness: Float32Array;
  /** Crests run where these are 0. */
  readonly ridges: Float32Array;
  readonly spurs: Float32Array;
}

/** Just above the water. */
const SHORE = -0.9;
/** The lowest that a mountain's relief can bring it, which the foothills must rise to meet. */
const FOOT = 1.05;

/** Step 2: height noise, shaped into one surface that runs from the shores up to the crests. */
export function shapeRelief(
  plan: Plan,
  sketch: Sketch,
  layers: Layers,
  terrain: Uint8Array,
): Int8Array {
  const landform = sketchLandform(sketch, layers);
  const bases = new Float64Array(defaultTerrainTypes.map(({ height }) => height));
  const relief = new Int8Array(terrain.length);
  for (let y = 0; y < plan.height; y++) {
    shapeRow(relief, terrain, plan.width, y, sketch.columns, landform, bases);
  }
  return relief;
}

function sketchLandform({ noise, home }: Sketch, layers: Layers): Landform {
  const [water, range, swamp, desert, forest] = layers;
  const ground = noise(44, 10, 0.45);
  const ruggedness = new Float32Array(ground.length);
  for (let node = 0; node < ground.length; node++) {
    const hills = ground[node];
    const rise = range.field[node] - range.level;
    const foothills = ease(1 + rise * 8);
    const core = ease(rise * 9);
    let height = hills * 1.1 + 0.4 * ease(0.5 + (forest.field[node] - forest.level) * 5);
    height = mix(height, hills * 0.2 - 0.3, ease(1 + (swamp.field[node] - swamp.level) * 8));
    height = mix(height, FOOT + core * (1.1 + hills), foothills);
    height = mix(height, 0, Math.min(home[node] * 1.1, 1) * (1 - foothills));
    ground[node] = mix(SHORE, height, ease((water.level - water.field[node]) * 6));
    const dunes = 0.35 * ease((desert.field[node] - desert.level) * 12);
    ruggedness[node] = mix(dunes, 2.3, ease(0.2 + rise * 14));
  }
  return { ground, ruggedness, ridges: noise(20, 9, 0.35), spurs: noise(8, 8) };
}

function shapeRow(
  relief: Int8Array,
  terrain: Uint8Array,
  width: number,
  y: number,
  columns: number,
  { ground, ruggedness, ridges, spurs }: Landform,
  bases: Float64Array,
): void {
  const down = ((y % CELL) + 0.5) / CELL;
  const end = (y + 1) * width;
  for (let i = y * width, node = Math.floor(y / CELL) * columns; i < end; node++) {
    const isRugged = sample(ruggedness, columns, node, 0.5, down) > 0;
    const first = sample(ground, columns, node, 0, down);
    const last = sample(ground, columns, node, 1, down);
    for (let across = 0.5 / CELL; across < 1 && i < end; across += 1 / CELL, i++) {
      if (terrain[i] === Terrain.Water) continue;
      let height = mix(first, last, across);
      if (isRugged) {
        const ridge = fold(sample(ridges, columns, node, across, down));
        const spur = fold(sample(spurs, columns, node, across, down));
        height += sample(ruggedness, columns, node, across, down) * ridge * (0.7 + 0.3 * spur);
      }
      relief[i] = Math.max(-128, Math.min(((height - bases[terrain[i]]) * RELIEF_STEPS) | 0, 127));
    }
  }
}

/** A sharp crest of 1 where the noise is 0, with hollow slopes. */
function fold(noise: number): number {
  const slope = 1 - Math.abs(noise);
  return slope * slope * slope;
}
