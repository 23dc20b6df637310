import { FormatError } from '@x/core';
import { DEFAULT_GOLD, DEFAULT_STRONGHOLD_SIZE } from '../../../map/defaults';
import {
  type Building,
  type Chest,
  type IsoMap,
  MAX_GOLD,
  MAX_MAP_SIDE,
  type Stronghold,
  type Tile,
} from '../../../map/model';
import { isOnMap } from '../../../map/tiles';
import { type Budget, spend } from '../../document/budget';
import { quote, toNumber } from '../../document/properties';
import { readOwnFields } from '../../own-fields';
import { type Assumptions, assume } from '../assumptions';
import type { UnusedObject } from '../result';
import { boundsOf } from './grid';
import type { Placement } from './position';
import { objectProperty, type ResolvedObject } from './resolve-object';

/** What objects add to a map, as it is gathered. */
export interface Features {
  /** Its `blocked` is written. */
  readonly map: IsoMap;
  readonly budget: Budget;
  readonly assumptions: Assumptions;
  castle?: Tile;
  /** By the index of their tile. */
  readonly chests: Map<number, Chest>;
  readonly strongholds: Stronghold[];
  readonly starts: Tile[];
  readonly buildings: Building[];
  /** 1 under each building. */
  built?: Uint8Array;
}

type Reason = UnusedObject['reason'] | undefined;

/** Adds the object, or says why not. */
export function addFeature(
  features: Features,
  object: ResolvedObject,
  placement: Placement,
): Reason {
  const { map, budget } = features;
  const { tile, span } = placement;
  const { path } = object;
  const kind = (object.className || object.name).trim().toLowerCase();
  if (kind === 'building') return addBuilding(features, object, placement);
  if (!['castle', 'start', 'chest', 'stronghold'].includes(kind)) return 'unknown-class';
  if (!isOnMap(map, tile)) return 'off-map';
  const index = tile.y * map.width + tile.x;
  if (kind === 'castle' ? features.castle : kind === 'chest' && features.chests.has(index))
    return 'duplicate';

  const own = readOwnFields(object.inherited, path, budget);
  const { x, y } = tile;
  const assumeProperty = (name: string, value: number): number => {
    assume(
      features.assumptions,
      { kind: 'missing-property', message: `a ${kind} with no ${name} has ${value}` },
      1,
    );
    return value;
  };
  if (kind === 'castle') features.castle = { ...own, x, y };
  else if (kind === 'start') features.starts.push({ ...own, x, y });
  else if (kind === 'chest') {
    const gold = objectProperty(object, 'gold') ?? assumeProperty('gold', DEFAULT_GOLD);
    features.chests.set(index, { ...own, x, y, gold: toInteger(gold, 'gold', 0, MAX_GOLD, path) });
  } else {
    const size =
      objectProperty(object, 'size') ?? (span || assumeProperty('size', DEFAULT_STRONGHOLD_SIZE));
    features.strongholds.push({
      ...own,
      x,
      y,
      size: toInteger(size, 'size', 1, MAX_MAP_SIDE, path),
    });
  }
  return undefined;
}

function addBuilding(features: Features, object: ResolvedObject, placement: Placement): Reason {
  const { map, budget } = features;
  const [least, most] = boundsOf(placement.outline);
  // Along each axis it has the tiles nearest to its outline, or else the one that it stands on.
  const [[x, width], [y, height]] = [placement.tile.x, placement.tile.y].map((stand, axis) => {
    const [start, end] = [Math.round(least[axis]) + 0, Math.round(most[axis])];
    return start < end ? [start, end - start] : [stand, 1];
  });
  if (!isOnMap(map, { x, y }) || x + width > map.width || y + height > map.height) return 'off-map';

  spend(budget, 'cells', width * height);
  features.built ??= new Uint8Array(map.blocked.length);
  const { built } = features;
  const rows = Array.from({ length: height }, (_, row) => (y + row) * map.width + x);
  if (rows.some((start) => built.subarray(start, start + width).includes(1))) return 'duplicate';
  for (const start of rows) {
    built.fill(1, start, start + width);
    map.blocked.fill(1, start, start + width);
  }
  const own = readOwnFields(object.inherited, object.path, budget, { withProperties: true });
  features.buildings.push({ kind: object.name || 'Building', ...own, x, y, width, height });
  return undefined;
}

function toInteger(found: unknown, name: string, min: number, max: number, path: string): number {
  const value = toNumber(found);
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value + 0; // never -0
  }
  const expected = `a property "${name}" with a whole number from ${min} to ${max}`;
  throw new FormatError('bad-field', `Expected ${expected}, found ${quote(value)}`, { path });
}
