import {
  type Building,
  checkSite,
  heightAt,
  type IsoMap,
  placeBuilding,
  placeWall,
  raiseGround,
  selectBrush,
  selectRect,
  setBlocked,
  type Tile,
} from '@x/iso-map';
import { seededBelow } from '../game-assets';
import { STEPS_X, STEPS_Y } from './dijkstra';

export const SIDES = ['red', 'blue', 'green', 'gold', 'white', 'black', 'pink', 'grey'];

/** It jumps down a plateau's edge, and climbs it only by a ramp. */
export const jumper = { side: SIDES[0], maxClimb: 1, maxDrop: 2.5 };

const PLATEAUS = 100;
const TOWNS = 48;
const TOWN_SIDE = 40;
const ANYWHERE = { keepWaysOpen: false, maxRise: Infinity };

/** The map with plateaus that have one ramp each, and walled towns with four gates for their side. */
export function withCliffsAndGates(ground: IsoMap): IsoMap {
  const below = seededBelow(1);
  const spot = (): Tile => ({
    x: TOWN_SIDE + below(ground.width - 2 * TOWN_SIDE),
    y: TOWN_SIDE + below(ground.height - 2 * TOWN_SIDE),
  });
  let map = ground;
  for (let i = 0; i < PLATEAUS; i++) map = addPlateau(map, spot(), 10 + below(20));
  for (let i = 0; i < TOWNS; i++) map = addTown(map, spot(), SIDES[i % SIDES.length]);
  return map;
}

function addPlateau(map: IsoMap, { x, y }: Tile, radius: number): IsoMap {
  const raised = raiseGround(map, selectBrush(map, { x, y }, radius), 1.5);
  const ramp = { x: x + radius - 1, y: y - 1, width: 3, height: 3 };
  const outside = selectRect(map, ramp).filter((it) => Math.hypot(it.x - x, it.y - y) > radius);
  return raiseGround(raised, outside, 0.75);
}

function addTown(map: IsoMap, { x, y }: Tile, side: string): IsoMap {
  const at = (across: number, down: number): Tile => ({
    x: x + across * TOWN_SIDE,
    y: y + down * TOWN_SIDE,
  });
  const corners = [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
  for (const [i, from] of corners.entries()) {
    const to = corners[(i + 1) % corners.length];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const gate = { kind: 'gate', ...middle, width: 1, height: 1, openTo: [side] };
    if (!checkSite(map, gate, ANYWHERE)) map = placeBuilding(map, gate, ANYWHERE);
    map = placeWall(map, { from, to }, ANYWHERE).map;
  }
  return map;
}

/** A map in the terms of a library that knows no sides and no heights. */
export interface PlainGround {
  /** The gates that the unit may pass are not blocked. */
  readonly map: IsoMap;
  /** For each tile, a bit for each neighbour from which the step onto it is too steep. */
  readonly barred: Uint8Array;
}

export function asPlainGround(map: IsoMap, unit: typeof jumper): PlainGround {
  const { width, height } = map;
  const heights = Float64Array.from(map.terrain, (_, i) =>
    heightAt(map, { x: i % width, y: Math.floor(i / width) }),
  );
  const isSteep = (from: number, to: number): boolean =>
    heights[to] - heights[from] > unit.maxClimb + 1e-9 ||
    heights[from] - heights[to] > unit.maxDrop + 1e-9;
  const barred = map.terrain.map((_, to) => {
    const [x, y] = [to % width, Math.floor(to / width)];
    return STEPS_X.reduce((bits, dx, step) => {
      const dy = STEPS_Y[step];
      if (x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height) return bits;
      const from = to + dy * width + dx;
      const isSteepBy = (corner: number): boolean => isSteep(from, corner) || isSteep(corner, to);
      const isBarred = isSteepBy(to + dx) || isSteepBy(to + dy * width) || isSteep(from, to);
      return isBarred ? bits | (1 << step) : bits;
    }, 0);
  });
  const isOpen = ({ openTo }: Building): boolean =>
    openTo === 'all' || Boolean(openTo?.includes(unit.side));
  return {
    map: setBlocked({ ...map, buildings: [] }, map.buildings.filter(isOpen), false),
    barred,
  };
}
