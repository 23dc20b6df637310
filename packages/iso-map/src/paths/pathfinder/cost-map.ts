import { checkNumber, showArgument } from '@x/core/internal';
import { expectMap } from '../../map/arguments';
import type { Built } from '../../map/footprints';
import { type IsoMap, MAX_COST, MIN_COST, RELIEF_STEPS } from '../../map/model';
import type { Cliffs, CostMap, PathfinderOptions } from '../model';
import { findGateways } from './gates';

type Options = Required<PathfinderOptions>;

/** A cost map with all the options of its pathfinder. */
export type UnitMap = CostMap & { readonly options: Options };

/** What a flier pays over terrain that others cannot enter. */
const FLYING_COST = 1;

/** All of a map that matters to this kind of unit. It shares the map's grids. */
export function toCostMap(map: IsoMap, options: Options): UnitMap {
  expectMap(map);
  const { width, height, terrain, blocked } = map;
  const walks = !options.flies;
  return {
    width,
    height,
    terrain,
    blocked,
    costs: tabulateCosts(map, options),
    options,
    built: walks ? builtOf(map) : undefined,
    gateways: walks ? findGateways(map, options.side) : undefined,
    closedSteps: walks ? map.closedSteps : undefined,
    cliffs: walks ? cliffsOf(map, options) : undefined,
  };
}

/** A pathfinder's map and rules alone, for a value that should not hold on to the rest. */
export function costMapOf(map: CostMap): CostMap {
  const { width, height, terrain, blocked, costs, options } = map;
  const { built, gateways, closedSteps, cliffs } = map;
  return { width, height, terrain, blocked, costs, options, built, gateways, closedSteps, cliffs };
}

function tabulateCosts({ terrainTypes }: IsoMap, { costs, flies }: Options): Float64Array {
  for (const key in costs) {
    if (terrainTypes[key]?.cost === undefined) {
      throw new RangeError(
        `costs must have terrains' numbers as keys, but has ${showArgument(key)}`,
      );
    }
  }
  return Float64Array.from(terrainTypes, (type, index) => {
    const usual = type.cost ?? (flies ? FLYING_COST : null);
    const cost = costs[index] === undefined ? usual : costs[index];
    if (cost !== null) checkNumber(`costs[${index}]`, cost, MIN_COST, MAX_COST);
    return cost ?? Infinity;
  });
}

function builtOf(map: IsoMap): Built {
  const { width, height, blocked, buildings, castle, starts, strongholds, solidLandmarks } = map;
  return { width, height, blocked, buildings, castle, starts, strongholds, solidLandmarks };
}

function cliffsOf(map: IsoMap, { maxClimb, maxDrop }: Options): Cliffs | undefined {
  if (maxClimb === null && maxDrop === null) return undefined;
  const { relief, uplift, terrainTypes } = map;
  return {
    relief,
    uplift,
    bases: Float64Array.from(terrainTypes, ({ height }) => height),
    scales: Float64Array.from(terrainTypes, ({ cost }) => (cost === null ? 0 : 1 / RELIEF_STEPS)),
    maxClimb: maxClimb ?? Infinity,
    maxDrop: maxDrop ?? Infinity,
  };
}
