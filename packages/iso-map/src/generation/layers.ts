import { Terrain } from '../map/terrain';
import type { Plan } from './plan';
import { ease, mix, type Sketch } from './sketch';
import { createSurvey, type Layer } from './survey';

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

/** Decides from terrain noise where each terrain lies. */
export function sketchLayers({ featureSize, shares }: Plan, sketch: Sketch): Layers {
  const { noise } = sketch;
  const cover = createSurvey(sketch);
  const depth = noise(featureSize * 0.8, FINEST, 0.56);
  shapeBasins(sketch, depth, Math.max(shares.water - 0.25, 0) * 1.2);
  const water = cover(Terrain.Water, depth, shares.water);

  const range = noise(featureSize * 1.4, 20, 0.42);
  const swamp = noise(featureSize, FINEST, 0.6);
  const desert = new Float32Array(depth.length);
  const forest = noise(featureSize * 0.5, FINEST, 0.65);
  shapeClimate(sketch, water, range, swamp, desert, forest);
  return [
    water,
    cover(Terrain.Mountains, range, shares.mountains),
    cover(Terrain.Swamp, swamp, shares.swamp),
    cover(Terrain.Desert, desert, shares.desert),
    cover(Terrain.Forest, forest, shares.forest),
  ];
}

/** Keeps the town dry. `dome` draws much water to the edges, so that the land holds together. */
function shapeBasins({ columns, rows, home }: Sketch, depth: Float32Array, dome: number): void {
  for (let row = 0, node = 0; row < rows; row++) {
    const dy = (2 * row) / rows - 1;
    for (let column = 0, dx = -1; column < columns; column++, node++, dx += 2 / columns) {
      depth[node] = mix(depth[node], -0.15, home[node]) + dome * (dx * dx + dy * dy);
    }
  }
}

/** Relates the plain noise of the land's layers to the water, to the town and to each other. */
function shapeClimate(
  { home, rock }: Sketch,
  { field: depth, level }: Layer,
  range: Float32Array,
  swamp: Float32Array,
  desert: Float32Array,
  forest: Float32Array,
): void {
  for (let node = 0; node < depth.length; node++) {
    const inland = level - depth[node];
    const dry = ease(inland * 2.5);
    const moisture = swamp[node];
    const woods = forest[node];
    const tame = home[node] * 0.4;
    // Ranges wind along the line where their noise is 0, and end short of the shores.
    const spine = woods * 0.12 + Math.abs(rock[node]) * 0.05 - Math.abs(range[node]);
    range[node] = spine + ease(inland * 5) * 0.25 - tame * 0.6;
    swamp[node] = moisture + woods * 0.3 - dry * 0.28 - tame;
    desert[node] = dry * 0.16 - moisture - tame;
    forest[node] = woods + moisture * 0.5 - tame * 0.5;
  }
}
