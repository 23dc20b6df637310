import { checkInteger, checkNumber, readOptions } from '@x/core/internal';
import { makeLandmarksSolid } from '../../edits/landmarks';
import { expectMap } from '../../map/arguments';
import { type IsoMap, MAX_MAP_SIDE, type Tile } from '../../map/model';
import { squareAround } from '../../map/rect';
import { isWithin } from '../../map/shapes';
import { expectRoom, MAX_STRONGHOLD_SIZE, MAX_STRONGHOLDS } from '../plan';
import { defaultGenerationRules } from '../rules';
import { gapBetween } from '../sites/deal';
import { dealStrongholds } from '../sites/strongholds';
import { type ScatterOptions, surveyWilds } from './wilds';

export interface ScatterStrongholdsOptions extends ScatterOptions {
  /**
   * The side of a stronghold's square, from 1 to 100.
   * @defaultValue 11
   */
  readonly size?: number;
  /**
   * The least distance to any other stronghold, old or new.
   * @defaultValue 30
   */
  readonly spacing?: number;
  /**
   * The least distance from the castle or a start, as a share of the map's shorter side, or of the
   * distance between the two nearest starts if that is less.
   * @defaultValue 0.25
   */
  readonly distance?: number;
}

/**
 * The map with more strongholds, each on a free square of dry land outside Town that can be walked
 * to. It may be any map, and its ground stays as it is. If it has `starts`, the sides get equal shares.
 *
 * @example
 * ```ts
 * import { createMap, scatterStrongholds } from '@x/iso-map';
 *
 * const level = scatterStrongholds(createMap({ width: 80, height: 80 }), { seed: 1, count: 2, size: 5 });
 * console.log(level.strongholds.length); // 2
 * ```
 */
export function scatterStrongholds(map: IsoMap, options: ScatterStrongholdsOptions): IsoMap {
  expectMap(map);
  const rules = readOptions(options, {
    seed: undefined,
    count: undefined,
    from: undefined,
    boats: false,
    size: defaultGenerationRules.strongholdSize,
    spacing: defaultGenerationRules.strongholdSpacing,
    distance: defaultGenerationRules.strongholdDistance,
  });
  const { count, size, spacing, distance } = rules;
  const wilds = surveyWilds(map, rules);
  checkInteger('count', count, 0, MAX_STRONGHOLDS);
  checkInteger('size', size, 1, MAX_STRONGHOLD_SIZE);
  checkNumber('spacing', spacing, 0, MAX_MAP_SIDE);
  checkNumber('distance', distance, 0, 1);

  const isWet = map.terrainTypes.map(({ name }) => name === 'Water' || name === 'Swamp');
  const isFirm = (index: number): boolean => !isWet[map.terrain[index]] && wilds.isWild(index);
  const fits = (_: number, site: Tile): boolean => {
    const { x, y } = squareAround(site, size);
    for (let row = y; row < y + size; row++) {
      for (let column = x; column < x + size; column++) {
        if (!isFirm(row * map.width + column)) return false;
      }
    }
    return !map.strongholds.some((other) => isWithin(site, other, spacing));
  };
  const plan = {
    ...wilds,
    strongholdCount: count,
    strongholdSize: size,
    strongholdSpacing: spacing,
    strongholdDistance: distance,
    townRadius: 0,
    span: Math.min(map.width, map.height, gapBetween(wilds.starts)),
  };
  const added = dealStrongholds(map, plan, { fits });
  expectRoom('count', count, added.length);
  if (!count) return map;
  const scattered = { ...map, strongholds: [...map.strongholds, ...added] };
  return map.solidLandmarks ? makeLandmarksSolid(scattered) : scattered;
}
