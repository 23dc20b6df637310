import type { MapPlan } from '../plan';
import { smoothstep } from './curves';
import { sketchHome } from './home';
import type { Sketch } from './sketch';
import { type Cover, createSurvey } from './survey';

/** The land as fields over the sketch. Each cover hides those after it, and the rest is Meadow. */
export interface LandFields {
  readonly water: Cover;
  readonly range: Cover;
  readonly swamp: Cover;
  readonly desert: Cover;
  readonly forest: Cover;
  /** Height noise. */
  readonly hills: Float32Array;
  /** Fine noise. The rock is soft where it is near 0, and valleys cut into the ranges there. */
  readonly rock: Float32Array;
  /** 1 at each start, fading to 0 some way outside its town. */
  readonly home: Float32Array;
}

/** Shapes plain noise into the water's field: the higher it is, the deeper the water. */
export type ShapeWater = (depth: Float32Array, home: Float32Array) => void;

// The wavelengths and weights here were chosen by eye. To change one is to change every seed's map.

/** The finest wavelength of a border, in tiles. Anything finer would be speckle. */
const FINEST = 7;

/** Decides from noise where each terrain lies. */
export function sketchFields(plan: MapPlan, sketch: Sketch, shapeWater: ShapeWater): LandFields {
  const { featureSize, shares } = plan;
  const { noise } = sketch;
  const survey = createSurvey(sketch);
  const home = sketchHome(plan, sketch);
  const rock = noise(11, 5, 0.5);
  const depth = noise(featureSize * 0.8, FINEST, 0.56);
  shapeWater(depth, home);
  const water = survey(depth, shares.water);
  const range = noise(featureSize * 1.4, 20, 0.42);
  const swamp = noise(featureSize, FINEST, 0.6);
  const desert = sketch.blank();
  const forest = noise(featureSize * 0.5, FINEST, 0.65);
  const climate = { water, home, rock, range, swamp, desert, forest };
  for (let node = 0; node < depth.length; node += sketch.columns) {
    shapeClimate(climate, node, node + sketch.columns);
  }
  return {
    water,
    range: survey(range, shares.mountains),
    swamp: survey(swamp, shares.swamp),
    desert: survey(desert, shares.desert),
    forest: survey(forest, shares.forest),
    hills: noise(26, 12, 0.45),
    rock,
    home,
  };
}

type Climate = Record<Exclude<keyof LandFields, 'water' | 'hills'>, Float32Array> & {
  water: Cover;
};

/** Relates the plain noise of the land's covers to the water, to the towns and to each other. */
function shapeClimate(climate: Climate, from: number, to: number): void {
  const { home, rock, range, swamp, desert, forest } = climate;
  const { field: depth, level } = climate.water;
  for (let node = from; node < to; node++) {
    const inland = level - depth[node];
    const dry = smoothstep(inland * 2.5);
    const moisture = swamp[node];
    const woods = forest[node];
    const tame = home[node] * 0.4;
    // Ranges wind along the line where their noise is 0, and end short of the shores.
    const spine = woods * 0.12 + Math.abs(rock[node]) * 0.05 - Math.abs(range[node]);
    range[node] = spine + smoothstep(inland * 5) * 0.25 - tame * 0.6;
    // Swamps keep to the shores, deserts keep away from them, and forests like the damp.
    swamp[node] = moisture + woods * 0.3 - dry * 0.28 - tame;
    desert[node] = dry * 0.16 - moisture - tame;
    forest[node] = woods + moisture * 0.5 - tame * 0.5;
  }
}
