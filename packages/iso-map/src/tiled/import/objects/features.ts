import { FormatError } from '@x/core';
import { checkOpenTo } from '../../../map/check';
import { DEFAULT_GOLD, DEFAULT_STRONGHOLD_SIZE } from '../../../map/defaults';
import { expectText } from '../../../map/fields';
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
import { property, quote, toNumber } from '../../document/properties';
import { readJsonObject, readOpenTo, readOwnFields } from '../../own-fields';
import { type Assumptions, assume } from '../assumptions';
import type { UnusedObject } from '../result';
import { boundsOf } from '../shapes/grid';
import type { Placement } from './position';
import type { ResolvedObject } from './resolve-object';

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

/** Something on a map, by its tile or its footprint's least corner. */
export interface Standing extends Tile {
  readonly kind: 'castle' | 'chest' | 'stronghold' | 'building';
  /** A building's own kind. */
  readonly building?: string;
}

type Added = Standing | UnusedObject['reason'];

/** The property that each class reads for itself. The others become its fields. */
const TAKEN = { castle: 'alsoStart', start: undefined, chest: 'gold', stronghold: 'size' };

/** Adds the object, or says why not. */
export function addFeature(
  features: Features,
  object: ResolvedObject,
  placement: Placement,
): Added {
  const { map, budget } = features;
  const { tile, span } = placement;
  const { path, properties } = object;
  const name = (object.className || object.name).trim().toLowerCase();
  if (name === 'building') return addBuilding(features, object, placement);
  if (!Object.hasOwn(TAKEN, name)) return 'unknown-class';
  if (!isOnMap(map, tile)) return 'off-map';
  const kind = name as keyof typeof TAKEN;
  const index = tile.y * map.width + tile.x;
  if (kind === 'chest' && features.chests.has(index)) return 'duplicate';

  const taken = TAKEN[kind];
  const own = readOwnFields(properties, path, budget, taken);
  const value = taken && property(properties, taken);
  const { x, y } = tile;
  const assumeProperty = (assumed: number): number => {
    const message = `a ${kind} with no ${taken} has ${assumed}`;
    assume(features.assumptions, { kind: 'missing-property', message }, 1);
    return assumed;
  };
  if (kind === 'chest') {
    const gold = toInteger(value ?? assumeProperty(DEFAULT_GOLD), 'gold', 0, MAX_GOLD, path);
    features.chests.set(index, { ...own, x, y, gold });
  } else if (kind === 'stronghold') {
    if (own.side !== undefined) expectText(`${path}, side`, own.side);
    const size = value ?? (span || assumeProperty(DEFAULT_STRONGHOLD_SIZE));
    features.strongholds.push({
      ...own,
      x,
      y,
      size: toInteger(size, 'size', 1, MAX_MAP_SIDE, path),
    });
  } else if (kind === 'start' || (value && features.castle)) {
    // A copy of the castle that is also a start is another side's start.
    features.starts.push({ ...own, x, y });
  } else {
    if (features.castle) return 'duplicate';
    features.castle = { ...own, x, y };
    const start = typeof value === 'string' ? readJsonObject(value, 'alsoStart', path, budget) : {};
    if (value) features.starts.push({ ...start, x, y });
  }
  return { kind: kind === 'start' ? 'castle' : kind, x, y };
}

function addBuilding(features: Features, object: ResolvedObject, placement: Placement): Added {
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
  const { path, properties } = object;
  const sides = property(properties, 'openTo');
  const building = {
    kind: object.name || 'Building',
    ...readOwnFields(properties, path, budget, 'openTo'),
    ...(sides !== undefined && { openTo: readOpenTo(sides) }),
    ...{ x, y, width, height },
  } as Building;
  expectText(`${path}, kind`, building.kind);
  if (building.side !== undefined) expectText(`${path}, side`, building.side);
  checkOpenTo(`${path}, openTo`, building.openTo);
  features.buildings.push(building);
  return { kind: 'building', x, y, building: building.kind };
}

function toInteger(found: unknown, name: string, min: number, max: number, path: string): number {
  const value = toNumber(found);
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value + 0; // never -0
  }
  const expected = `a property "${name}" with a whole number from ${min} to ${max}`;
  throw new FormatError('bad-field', `Expected ${expected}, found ${quote(value)}`, { path });
}
