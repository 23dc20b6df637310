import type { IsoMap } from '../map/model';
import { discIndices } from '../map/shapes';
import { Terrain } from '../map/terrain';
import { createRandom } from '../random/seed';
import { joinRegions } from './causeways';
import { scatterChests } from './chests';
import { sketchLayers } from './layers';
import { createPlan } from './plan';
import { shapeRelief } from './relief';
import type { GenerateMapOptions } from './rules';
import { createSketch } from './sketch';
import { placeStrongholds } from './strongholds';
import { layTerrain } from './terrain';

/**
 * A world with a castle, chests and strongholds, all of which can be walked to from the castle.
 * The same seed and options give the same map on every JavaScript engine.
 */
export function generateMap(options: GenerateMapOptions): IsoMap {
  const plan = createPlan(options);
  const { width, height, terrainTypes, castle } = plan;
  const sketch = createSketch(plan);
  const layers = sketchLayers(plan, sketch);
  const terrain = layTerrain(plan, sketch, layers);
  for (const index of discIndices(plan, castle, plan.townRadius)) terrain[index] = Terrain.Town;
  const relief = shapeRelief(plan, sketch, layers, terrain);
  const blocked = new Uint8Array(terrain.length);
  const map = {
    width,
    height,
    terrain,
    relief,
    blocked,
    terrainTypes,
    castle,
    chests: [],
    strongholds: [],
  };

  const random = createRandom(plan.key);
  const reach = joinRegions(map, plan, random);
  const withChests = { ...map, chests: scatterChests(map, plan, reach, random) };
  return { ...withChests, strongholds: placeStrongholds(withChests, plan, reach, random) };
}
