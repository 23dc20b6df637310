import { checkBoolean } from '@x/core/internal';
import type { IsoMap, Tile } from '../../map/model';
import { clipRect, squareAround } from '../../map/rect';
import { tileUnder } from '../../map/tiles';
import { type Reach, reaches, reachFrom } from '../../paths/zones/reach';
import { createDraw, keyOf, type Seed } from '../../random/seed';
import { findDoors } from '../../reach/grounds';
import { NO_REGION, type Regions } from '../../reach/regions';
import { findLand, walkerOn } from '../../reach/walker';
import type { Dealer } from '../sites/deal';

export interface ScatterOptions {
  /** The same seed, map and options give the same result. */
  readonly seed: Seed;
  /** How many to add. It is a `RangeError` if the map has no room for them. */
  readonly count: number;
  /**
   * They go where a unit can walk from this tile or position.
   * @defaultValue the map's starts, or else its castle, or else its largest stretch of land
   */
  readonly from?: Tile;
  /**
   * Whether the terrain named Water can be sailed, so that islands get their share.
   * @defaultValue `false`
   */
  readonly boats?: boolean;
}

/** Where things may be scattered on a map, and between whom. */
export interface Wilds extends Dealer {
  /** Whether the tile can be reached and stood on, outside Town, with nothing on it yet. */
  readonly isWild: (index: number) => boolean;
}

export function surveyWilds(map: IsoMap, { seed, from, boats = false }: ScatterOptions): Wilds {
  const draw = createDraw(keyOf(seed));
  checkBoolean('boats', boats);
  const castle = from === undefined ? map.castle : tileUnder(map, from, 'from');
  const starts = !from && map.starts?.length ? map.starts : castle ? [castle] : [];

  // By name, as a game's own table may have any terrain at Water's index, or at Town's.
  const terrainTypes = map.terrainTypes.map((type) =>
    boats && type.name === 'Water' ? { ...type, cost: 1 } : type,
  );
  const crossed = { ...map, terrainTypes };
  const walker = walkerOn(crossed);
  const land = findLand(crossed, walker);
  const doors = starts.flatMap(({ x, y }) => findDoors(crossed, walker, { x, y }, 'out'));
  const reach = starts.length ? reachFrom(land, doors) : largest(land.zones ?? land.regions);

  const isOpen = map.terrainTypes.map(({ name, cost }) => cost !== null && name !== 'Town');
  const taken = findTaken(map, starts);
  return {
    draw,
    starts,
    isWild: (index) =>
      isOpen[map.terrain[index]] && !taken[index] && !map.blocked[index] && reaches(reach, index),
  };
}

function largest(regions: Regions): Reach {
  const { rows, labels } = regions;
  const sizes = new Int32Array(labels.length);
  let run = 0;
  for (const runs of rows) {
    for (let i = 0; i < runs.length; i += 2) sizes[labels[run++]] += runs[i + 1] - runs[i];
  }
  const home = sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size), 0));
  return { regions, includes: (region) => region !== NO_REGION && region === home };
}

/** 1 under each start, chest and stronghold. */
function findTaken(map: IsoMap, starts: readonly Tile[]): Uint8Array {
  const taken = new Uint8Array(map.terrain.length);
  for (const { x, y } of [...starts, ...map.chests]) taken[y * map.width + x] = 1;
  for (const stronghold of map.strongholds) {
    const square = clipRect(map, squareAround(stronghold, stronghold.size));
    for (let row = 0; square && row < square.height; row++) {
      const start = (square.y + row) * map.width + square.x;
      taken.fill(1, start, start + square.width);
    }
  }
  return taken;
}
