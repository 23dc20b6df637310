import { FormatError } from '@x/core';
import {
  type Chest,
  type IsoMap,
  MAX_GOLD,
  MAX_MAP_SIDE,
  type Stronghold,
  type Tile,
} from '../../map/model';
import { isOnMap } from '../../map/tiles';
import { quote, toNumber } from '../document/properties';
import type { ResolvedObject } from './resolve-object';
import type { UnusedObject } from './result';

/** The castle, chests and strongholds of a map, as they are gathered. */
export interface Landmarks {
  castle?: Tile;
  /** By the index of their tile. */
  readonly chests: Map<number, Chest>;
  readonly strongholds: Stronghold[];
}

export interface PlacedObject extends ResolvedObject {
  readonly tile: Tile;
  /** Its width in tiles. */
  readonly span: number;
  readonly path: string;
}

/** Adds the object to the landmarks, or says why not. */
export function addLandmark(
  landmarks: Landmarks,
  object: PlacedObject,
  map: IsoMap,
): UnusedObject['reason'] | undefined {
  const { tile } = object;
  const kind = (object.className || object.name).trim().toLowerCase();
  if (kind !== 'castle' && kind !== 'chest' && kind !== 'stronghold') return 'unknown-class';
  if (!isOnMap(map, tile)) return 'off-map';

  if (kind === 'castle') {
    if (landmarks.castle) return 'duplicate';
    landmarks.castle = tile;
  } else if (kind === 'chest') {
    const index = tile.y * map.width + tile.x;
    if (landmarks.chests.has(index)) return 'duplicate';
    landmarks.chests.set(index, { ...tile, gold: readInteger(object, 'gold', 0, MAX_GOLD) });
  } else {
    const size = readInteger(object, 'size', 1, MAX_MAP_SIDE, object.span || undefined);
    landmarks.strongholds.push({ ...tile, size });
  }
  return undefined;
}

function readInteger(
  { property, path }: PlacedObject,
  name: string,
  min: number,
  max: number,
  fallback?: number,
): number {
  const value = toNumber(property(name) ?? fallback);
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value + 0; // never -0
  }
  const expected = `a property "${name}" with a whole number from ${min} to ${max}`;
  throw new FormatError('bad-field', `Expected ${expected}, found ${quote(value)}`, { path });
}
