import { Terrain } from '../map/terrain';
import type { Plan } from './plan';
import { CELL, ease, type Sketch } from './sketch';

/** A terrain lies where its field is above its level, unless an earlier layer lies there. */
export interface Layer {
  readonly terrain: number;
  readonly field: Float32Array;
  readonly level: number;
}

/** What none of these covers is Meadow. */
export type Layers = readonly [
  water: Layer,
  range: Layer,
  swamp: Layer,
  desert: Layer,
  forest: Layer,
];

/** The finest wavelength of a border, in tiles. Anything finer would be speckle. */
const FINEST = 7;
const SURVEY_NODES = 2000;
/** Further than any field strays from 0. */
const BEYOND = 99;

/** Step 1: terrain noise decides where each terrain lies. */
export function sketchLayers(plan: Plan, sketch: Sketch): Layers {
  const { featureSize, shares } = plan;
  const { noise, home } = sketch;
  const cover = createSurvey(sketch);
  const water = cover(Terrain.Water, sinkLand(plan, sketch), shares.water);

  const range = noise(featureSize * 1.7, 20, 0.42);
  const swamp = noise(featureSize * 1.3, FINEST, 0.55);
  const forest = noise(featureSize * 0.6, FINEST, 0.6);
  const desert = new Float32Array(range.length);
  for (let node = 0; node < range.length; node++) {
    const inland = Math.min(water.level - water.field[node], 0.5);
    const moisture = swamp[node];
    const woods = forest[node];
    // Ranges wind along the line where their noise is 0, and end short of the shores.
    const shore = 1 - ease(inland * 3);
    range[node] = woods * 0.12 - Math.abs(range[node]) - shore * 0.3 - home[node] * 0.4;
    swamp[node] = moisture - inland * 1.2 - home[node];
    desert[node] = inland * 0.4 - moisture - home[node];
    forest[node] = woods + moisture * 0.6 - home[node] * 0.3;
  }
  return [
    water,
    cover(Terrain.Mountains, range, shares.mountains),
    cover(Terrain.Swamp, swamp, shares.swamp),
    cover(Terrain.Desert, desert, shares.desert),
    cover(Terrain.Forest, forest, shares.forest),
  ];
}

/** How low the land lies. Much water is drawn to the edges, so that the land holds together. */
function sinkLand({ featureSize, shares, castle }: Plan, sketch: Sketch): Float32Array {
  const { columns, rows, noise, home } = sketch;
  const depth = noise(featureSize, FINEST);
  const dome = Math.max(shares.water - 0.25, 0) * 2;
  for (let row = 0, node = 0; row < rows; row++) {
    const dy = (row * CELL) / (castle.y + 1) - 1;
    for (let column = 0; column < columns; column++, node++) {
      const dx = (column * CELL) / (castle.x + 1) - 1;
      depth[node] += dome * (dx * dx + dy * dy) - home[node] * 0.45 * (1 + depth[node]);
    }
  }
  return depth;
}

/**
 * Sets each layer's level so that it covers its share of the map, judged by evenly spread nodes:
 * those of the R2 low-discrepancy sequence.
 */
function createSurvey({
  columns,
  rows,
}: Sketch): (terrain: number, field: Float32Array, share: number) => Layer {
  let free = Array.from({ length: SURVEY_NODES }, (_, i) => {
    const column = Math.floor(((i * 0.7548776662) % 1) * columns);
    return Math.floor(((i * 0.569840291) % 1) * rows) * columns + column;
  });
  let covered = 0;
  return (terrain, field, share) => {
    covered += share;
    const values = new Float32Array(free.map((node) => field[node])).sort();
    const spared = Math.min(Math.round((1 - covered) * SURVEY_NODES), free.length);
    const level = share ? (values[spared - 1] ?? -BEYOND) : BEYOND;
    free = free.filter((node) => field[node] <= level);
    return { terrain, field, level };
  };
}
