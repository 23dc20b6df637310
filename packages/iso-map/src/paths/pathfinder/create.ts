import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkObject,
  checkString,
  readOptions,
} from '@x/core/internal';
import type { IsoMap } from '../../map/model';
import type { Pathfinder, PathfinderOptions } from '../model';
import { toCostMap } from './cost-map';
import { survey } from './survey';

export const defaultPathfinderOptions: Required<PathfinderOptions> = {
  directions: 8,
  costs: {},
  unitSize: 1,
  side: null,
  maxClimb: null,
  maxDrop: null,
  flies: false,
};

const MAX_UNIT_SIZE = 16;

/**
 * A pathfinder for one kind of unit on this map. It shares the map's grids.
 *
 * @example
 * ```ts
 * import { createPathfinder, Terrain } from '@x/iso-map';
 *
 * const walker = createPathfinder(map);
 * const cart = createPathfinder(map, { unitSize: 2, costs: { [Terrain.Mountains]: null } });
 * ```
 */
export function createPathfinder(map: IsoMap, options?: PathfinderOptions): Pathfinder {
  return survey(toCostMap(map, readPathfinderOptions(options)));
}

/** The options, checked and filled in, as JSON can hold them. */
export function readPathfinderOptions(options?: PathfinderOptions): Required<PathfinderOptions> {
  const { directions, costs, unitSize, side, maxClimb, maxDrop, flies } = readOptions(
    options,
    defaultPathfinderOptions,
  );
  checkChoice('directions', directions, [4, 8]);
  checkInteger('unitSize', unitSize, 1, MAX_UNIT_SIZE);
  if (!Array.isArray(costs) && !ArrayBuffer.isView(costs)) checkObject('costs', costs);
  if (side !== null) checkString('side', side);
  checkBoolean('flies', flies);
  return {
    directions,
    costs: { ...costs },
    unitSize,
    side,
    maxClimb: readHeightLimit('maxClimb', maxClimb),
    maxDrop: readHeightLimit('maxDrop', maxDrop),
    flies,
  };
}

function readHeightLimit(name: string, limit: number | null): number | null {
  if (limit === null || limit === Infinity) return null;
  checkNumber(name, limit, 0);
  return limit;
}
