import { createMap, type IsoMap, isPassable, Terrain, type Tile, valueNoise } from '@x/iso-map';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

// The ground and the rules of the battle, which are the same for us and for the rivals.

export const SECONDS = 1 / 20;
export const SPEED = 2;
export const RADIUS = 0.3;
/** How far a unit looks for an enemy. */
export const SIGHT = 8;
export const HEALTH = 100;
/** For each tick in range: a duel lasts ten seconds. */
export const DAMAGE = 0.5;
/** A blow reaches this much further than the range at which a unit stops. */
export const LUNGE = 0.1;
export const SIDES = ['red', 'blue'];

const TILES_PER_UNIT = 10;

export interface Recruit extends Tile {
  /** Its side's place in `SIDES`. */
  readonly army: number;
  readonly range: number;
}

export interface Battlefield {
  readonly map: IsoMap;
  /** A new unit of an army. Three in ten are archers. */
  readonly recruit: (army: number) => Recruit;
  /** Where a unit that sees no enemy goes: along its row, into the other army's half. In a melee it stays. */
  readonly goalOf: (army: number, y: number) => Tile | null;
}

/** Meadow with a fifth of woods and a twentieth of ponds. Each army comes from its own half or, in a melee, from anywhere. */
export function createBattlefield(count: number, isMelee: boolean, seed = 1): Battlefield {
  const side = Math.round(Math.sqrt(count * TILES_PER_UNIT));
  const size = { width: side, height: side };
  const noise = valueNoise({ seed, ...size, wavelength: 12, octaves: 2 });
  const sorted = noise.toSorted();
  const [pond, wood] = [0.05, 0.8].map((share) => sorted[Math.floor(share * sorted.length)]);
  const terrain = Uint8Array.from(noise, (it) =>
    it < pond ? Terrain.Water : it > wood ? Terrain.Forest : Terrain.Meadow,
  );
  const map = createMap({ ...size, terrain });
  const random = xoroshiro128plus(seed);
  const half = side >> 1;

  function recruit(army: number): Recruit {
    const x = isMelee
      ? uniformInt(random, 0, side - 1)
      : army * half + uniformInt(random, 0, half - 1);
    const y = uniformInt(random, 0, side - 1);
    const range = uniformInt(random, 0, 9) < 3 ? 6 : 1;
    return isPassable(map, { x, y }) ? { x, y, army, range } : recruit(army);
  }
  const goals = [1, -1].map((onward) =>
    Array.from({ length: side }, (_, y) => {
      let x = half + onward * (half >> 1);
      while (!isPassable(map, { x, y })) x -= onward;
      return { x, y };
    }),
  );
  return { map, recruit, goalOf: (army, y) => (isMelee ? null : goals[army][y]) };
}
