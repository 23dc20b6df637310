import type { Tile } from '../../map/model';
import { findNearest, type Path, tileCost } from '../../paths/internal';
import { hash } from '../../random/seed';
import { distanceBetween, lengthOf, shifted, tileOf } from '../geometry';
import { Flag, type Position, type Route, Status } from '../model';
import { aheadOf, setOut, stand, tellOnce } from '../progress';
import { type Mover, memo, moverOf, placeOf, positionOf, type Step } from '../step';
import { makeRoom, planBerth } from './berth';
import { turnsThrough } from './follow';
import { canStep } from './line';
import { countSetback } from './setbacks';
import { CALL_WORK, searchWork, spend, spreadingWork } from './work';
import { entrancesOf, gapTo, type Zone, zoneAround, zoneOf } from './zone';

/** In tiles. */
enum Detour {
  /** Tiles whose middle is this near to touching a hostile body are kept off. */
  Margin = 0.15,
  /** A hostile unit this near is in the way even if it walks. */
  Close = 2,
  /** A unit this near to its goal looks for a free spot instead. */
  AtGoal = 1.5,
  /** The way round may cost so many times the straight distance, and so much more. */
  Stretch = 4,
  Extra = 256,
  /** A follower's may cost only this much more, since a battle has thousands of them. */
  FollowersExtra = 24,
}

/** Finds a way round the hostile units that stand in a unit's way, or bars it until they move. */
export function planDetour(step: Step, slot: number): void {
  const goal = zoneOf(step, slot);
  const gap = Math.max(gapTo(goal, step.x[slot], step.y[slot]) - goal.range, 0);
  const wasBarred = step.statuses[slot] === Status.Barred;
  const givesUp = !wasBarred && countSetback(step, slot);
  const isAtGoal = gap <= Detour.AtGoal + step.radii[slot] && isOnLastLeg(step, slot);
  if (isAtGoal && !wasBarred && !givesUp) {
    planBerth(step, slot);
    return;
  }

  const follows = (step.flags[slot] & Flag.Follows) !== 0;
  const maxCost = Detour.Stretch * gap + (follows ? Detour.FollowersExtra : Detour.Extra);
  const avoid = findHeldTiles(step, slot, maxCost / step.minCost);
  const barredBy = avoid.reduce((key, { x, y }) => hash(hash(key, x), y), 1);
  const old = step.routes[slot];
  if (wasBarred && old?.barredBy === barredBy) {
    stand(step, slot, Status.Barred);
    return;
  }
  if (wasBarred) step.setbacks[slot] = 0;

  const found = follows ? positionOf(step, step.quarries[slot]) : old?.found;
  const way = givesUp ? null : findWayRound(step, slot, goal, { avoid, maxCost, barredBy });
  if (way) {
    setOut(step, slot, { ...way, found, isPartial: old?.isPartial });
    return;
  }
  step.routes[slot] = {
    waypoints: [],
    cost: 0,
    aside: aheadOf(step, slot),
    found,
    barredBy,
    isPartial: old?.isPartial,
  };
  tellOnce(step, slot, 'stuck');
  if (follows || givesUp || wasBarred) stand(step, slot, Status.Barred);
  else makeRoom(step, slot, Status.Barred);
}

/** Whether the end of a unit's route is all that it has left to reach. */
function isOnLastLeg(step: Step, slot: number): boolean {
  const kind = step.orders[slot]?.kind;
  if (kind === 'route') return aheadOf(step, slot).length === 1;
  return kind !== 'explore' && !step.routes[slot]?.isPartial;
}

interface Obstacles {
  readonly avoid: Tile[];
  readonly maxCost: number;
  readonly barredBy: number;
}

/** A given route is rejoined at its next free waypoint. Any other is searched anew to its end. */
function findWayRound(
  step: Step,
  slot: number,
  goal: Zone,
  obstacles: Obstacles,
): Pick<Route, 'waypoints' | 'cost'> | null {
  const { avoid, maxCost, barredBy } = obstacles;
  const mover = moverOf(step, slot);
  const here = positionOf(step, slot);
  const held = new Set(avoid.map(({ x, y }) => y * step.map.width + x));
  const isHeld = ({ x, y }: Position): boolean => held.has(tileOf(y) * step.map.width + tileOf(x));
  const ahead = goal.range ? [] : aheadOf(step, slot);
  const rest = ahead.slice(
    step.orders[slot]?.kind === 'route' ? ahead.findIndex((it) => !isHeld(it)) : -1,
  );
  const follows = (step.flags[slot] & Flag.Follows) !== 0;
  const zone = rest.length
    ? zoneAround(rest[0], isHeld(rest[0]) ? Detour.Close : 0)
    : widened(goal, follows);
  const start = findFreeStart(mover, here, placeOf(step, slot), isHeld);

  // Once one has found no way, those beside it need not look in this step.
  const key = JSON.stringify([zone, barredBy, mover.pathfinder.options, start]);
  const path = step.memos.has(key) ? null : searchRound(step, mover, start, zone, avoid, maxCost);
  if (!path) {
    step.memos.set(key, null);
    return null;
  }
  const turns = turnsThrough(step, slot, path.tiles, avoid);
  const isRepeated = rest.length > 0 && !distanceBetween(turns[turns.length - 1], rest[0]);
  return { waypoints: [here, ...turns, ...rest.slice(isRepeated ? 1 : 0)], cost: path.cost };
}

/** A quarry's own tiles are held, so its follower makes for those beside them. */
function widened(zone: Zone, follows: boolean): Zone {
  return follows ? { ...zone, range: Math.max(zone.range, Detour.AtGoal) } : zone;
}

function searchRound(
  step: Step,
  mover: Mover,
  start: Tile,
  zone: Zone,
  avoid: Tile[],
  maxCost: number,
): Path | null {
  const { pathfinder } = mover;
  const goals = entrancesOf(mover, zone, start);
  const path = goals.length ? findNearest(pathfinder, start, goals, { avoid, maxCost }) : null;
  spend(
    step.budget,
    avoid.length + (path ? searchWork(pathfinder, path) : spreadingWork(pathfinder, maxCost / 2)),
  );
  return path;
}

/** The tiles, within some distance of a unit, that hostile bodies keep it off. */
function findHeldTiles(step: Step, slot: number, reach: number): Tile[] {
  const { x, y, statuses, radii, map } = step;
  const { team, flies, middle } = moverOf(step, slot);
  const hostiles = memo(step, `hostiles ${team} ${flies}`, () =>
    [...statuses.keys()].filter((other) => {
      const its = moverOf(step, other);
      return its.team !== team && its.flies === flies && its.radius;
    }),
  );
  const tiles: Tile[] = [];
  for (const other of hostiles) {
    const distance = Math.max(Math.abs(x[other] - x[slot]), Math.abs(y[other] - y[slot]));
    if (
      distance >
      (statuses[other] < Status.Leaving ? reach : Detour.Close + radii[slot] + radii[other])
    )
      continue;
    // The pathfinder allows for the size of a large unit by itself.
    const margin = Math.max(radii[other] + radii[slot] - middle + Detour.Margin, Math.SQRT1_2);
    for (
      let row = Math.max(Math.ceil(y[other] - margin), 0);
      row <= y[other] + margin && row < map.height;
      row++
    ) {
      for (
        let column = Math.max(Math.ceil(x[other] - margin), 0);
        column <= x[other] + margin && column < map.width;
        column++
      ) {
        if (lengthOf(column - x[other], row - y[other]) <= margin)
          tiles.push({ x: column, y: row });
      }
    }
  }
  spend(step.budget, CALL_WORK + hostiles.length / 8 + tiles.length);
  return tiles;
}

/** A unit that is wedged between two guards may be on their row. Its search starts on its own side of that. */
function findFreeStart(
  mover: Mover,
  here: Position,
  place: Tile,
  isHeld: (position: Position) => boolean,
): Tile {
  const distanceTo = (tile: Tile): number => distanceBetween(shifted(tile, mover.shift), here);
  const neighbours = [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].map((dx) => ({ x: place.x + dx, y: place.y + dy })),
  );
  const free = neighbours.filter(
    (it) =>
      tileCost(mover.pathfinder, it.x, it.y) < Infinity &&
      !isHeld(shifted(it, mover.shift)) &&
      ((it.x === place.x && it.y === place.y) ||
        canStep(mover.pathfinder, place.x, place.y, it.x - place.x, it.y - place.y)),
  );
  return free.reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a), free[0] ?? place);
}
