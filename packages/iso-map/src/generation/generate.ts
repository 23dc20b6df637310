import { checkObject, readOptions } from '@x/core/internal';
import type { IsoMap } from '../map/model';
import { withUplift } from '../map/relief';
import { createDraft } from './draft';
import { sketchFields } from './land/fields';
import { paintLand } from './land/paint';
import { createSketch } from './land/sketch';
import { createPlan } from './plan';
import { byCauseway } from './routes/causeways';
import { bridgeRivers, carveValleys, fillRivers } from './routes/rivers';
import { defaultGenerationRules, type GenerateMapOptions } from './rules';
import { settleLand } from './sites/settle';
import { paintBiomes } from './world/biomes';
import { byBridges } from './world/bridges';
import { asCoasts } from './world/coasts';
import { landFieldsOf, planHomelands } from './world/homelands';
import { buildRoads } from './world/roads';
import { defaultWorldRules, type GenerateWorldOptions } from './world/rules';
import { joinStarts } from './world/starts';
import { type Going, surveyGoing } from './world/ways';

/**
 * A kingdom with a castle, chests and strongholds, all of which can be walked to from the castle.
 * The same seed and options give the same map on every JavaScript engine.
 * For seas, several sides, roads or a game's own terrains, use `generateWorld`.
 *
 * @example
 * ```ts
 * import { generateMap } from '@x/iso-map';
 *
 * const { castle, chests } = generateMap({ seed: 'my kingdom', rivers: 6 });
 * console.log(castle, chests.length); // { x: 500, y: 500 } 250
 * ```
 */
export function generateMap(options: GenerateMapOptions): IsoMap {
  checkObject('options', options);
  const misplaced = Object.keys(defaultWorldRules).find((name) => name in options);
  if (misplaced) {
    throw new TypeError(
      `generateMap has no option "${misplaced}"; call generateWorld, which takes it and all the others`,
    );
  }
  // So that a misspelt option is told only those that this function takes.
  readOptions(options, { seed: undefined, ...defaultGenerationRules });
  return generateWorld(options);
}

/**
 * `generateMap` with more options: the kind of `land`, `boats`, `biomes` for a game's own terrains,
 * fair starts for several `sides`, and `roads`. Without them it gives the very same map.
 *
 * @example
 * ```ts
 * import { generateWorld } from '@x/iso-map';
 *
 * const arena = generateWorld({ seed: 7, land: 'continent', rivers: 6, sides: 4, roads: true });
 * console.log(arena.starts);
 * ```
 */
export function generateWorld(options: GenerateWorldOptions): IsoMap {
  const plan = createPlan(options);
  const sketch = createSketch(plan, plan.draw);
  const evenOut = planHomelands(plan, sketch);
  const fields = sketchFields(plan, sketch, asCoasts(plan, sketch, evenOut));
  evenOut(...landFieldsOf(fields));
  const rivers = carveValleys(plan, sketch, fields);

  const map = createDraft(plan);
  if (plan.sides > 1) map.starts = plan.starts;
  paintLand(map, plan, sketch, fields);
  fillRivers(map, rivers);
  if (plan.biomes.length) paintBiomes(map, plan, sketch, fields);
  bridgeRivers(map, plan, rivers);

  let going: Going | undefined;
  const getGoing = (): Going => (going ??= surveyGoing(map, sketch, fields));
  const connect = plan.land === 'inland' ? byCauseway(map, plan) : byBridges(map, plan, getGoing);
  settleLand(map, plan, joinStarts(map, plan, connect), connect);
  if (plan.roads) buildRoads(map, plan, getGoing());
  return map.uplift ? withUplift(map, map.uplift.levels) : map;
}
