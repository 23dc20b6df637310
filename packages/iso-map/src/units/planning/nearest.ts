import { isExploredAt } from '../../fog/internal';
import type { Tile, TileRect } from '../../map/model';
import { clipRect, growRect, holdsTile, squareAround } from '../../map/rect';
import { isOnMap } from '../../map/tiles';
import { areConnected, findNearest, type Path, tileCost } from '../../paths/internal';
import { distanceBetween, shifted, tileOf } from '../geometry';
import type { Position } from '../model';
import type { NearestOrder } from '../orders/model';
import { arrive } from '../progress';
import { memo, moverOf, placeAt, placeOf, positionOf, type Step } from '../step';
import { follow } from './follow';
import { cheapestCost, searchWork, spend, spreadingWork } from './work';
import { entrancesOf, gapTo, zoneOfTile } from './zone';

/** The goals within a rectangle of the map. */
type Goals = (window: TileRect) => readonly Tile[];

/** In tiles. */
enum Seeking {
  FirstRadius = 12,
  /** An explorer keeps this far from where another of its team is going, if it can within `Detour`. */
  Apart = 16,
  Detour = 48,
  /** The work of testing a tile in a window. */
  ScanWork = 0.25,
}

export function planNearest(step: Step, slot: number, order: NearestOrder): void {
  const nearest = seek(step, slot, goalsOf(step, slot, order), order.range, Infinity);
  follow(step, slot, nearest?.path ?? null, { found: nearest?.found });
}

function goalsOf(step: Step, slot: number, { among }: NearestOrder): Goals {
  const { map } = step;
  const list = among === 'chest' ? map.chests.filter((chest) => !step.claims.has(chest)) : among;
  const here = placeOf(step, slot);
  return (window) =>
    typeof list === 'number'
      ? findEdges(step, window, here, (x, y) => map.terrain[y * map.width + x] === list)
      : list.filter((tile) => holdsTile(window, tile));
}

/** For a unit that finds no room at its goal: others near that one, the nearest first, and each out of range of the rest. */
export function findOtherGoals(
  step: Step,
  slot: number,
  order: NearestOrder,
  full: Position,
): Tile[] {
  const window = clipRect(step.map, squareAround(full, 2 * Seeking.FirstRadius + 1));
  const goals = window ? goalsOf(step, slot, order)(window) : [];
  spend(step.budget, goals.length + (window ? window.width * window.height : 0) * Seeking.ScanWork);
  const chosen = [full];
  for (const { x, y } of goals.toSorted(
    (a, b) => distanceBetween(a, full) - distanceBetween(b, full),
  )) {
    if (chosen.every((it) => distanceBetween(it, { x, y }) > order.range)) chosen.push({ x, y });
  }
  return chosen.slice(1);
}

/** Sends an explorer to the nearest tile that its side has not seen. With none to reach, it has arrived. */
export function planExploring(step: Step, slot: number): void {
  const mover = moverOf(step, slot);
  const { fog, team, shift, pathfinder } = mover;
  if (!fog)
    throw new TypeError(`unit ${step.ids[slot]} has an order to explore, which needs a game's fog`);
  const explorers = memo(step, `explorers ${team}`, () =>
    [...step.orders.keys()].filter(
      (it) => step.orders[it]?.kind === 'explore' && moverOf(step, it).team === team,
    ),
  );
  const taken = explorers.flatMap((other) => (other !== slot && step.routes[other]?.found) || []);
  // Only the tile under its middle is sure to be seen. An even size puts that one past the goal.
  const past = Number.isInteger(shift) ? 0 : -1;
  const unseen: Goals = (window) =>
    findEdges(step, window, null, (x, y) => !isExploredAt(fog, x, y))
      .map((tile) => shifted(tile, past))
      .filter((tile) => {
        const { x, y } = placeAt(mover, tile);
        return tileCost(pathfinder, x, y) < Infinity;
      });
  const free: Goals = (window) => {
    const near = taken.filter((it) => holdsTile(growRect(window, Seeking.Apart), it));
    return unseen(window).filter((tile) =>
      near.every((it) => distanceBetween(it, tile) >= Seeking.Apart),
    );
  };
  const nearest =
    seek(step, slot, free, 0, Seeking.Detour) ?? seek(step, slot, unseen, 0, Infinity);
  if (nearest) follow(step, slot, nearest.path, { found: nearest.found });
  else {
    step.routes[slot] = null;
    arrive(step, slot);
  }
}

/**
 * The route to whichever goal is cheapest to reach. It looks in ever larger windows until one holds
 * a goal that can be reached, and then in the one that holds every goal that could be cheaper.
 */
function seek(
  step: Step,
  slot: number,
  goalsIn: Goals,
  range: number,
  maxRadius: number,
): { path: Path; found: Tile } | null {
  const mover = moverOf(step, slot);
  const { pathfinder, shift } = mover;
  const start = placeOf(step, slot);
  const { x, y } = positionOf(step, slot);
  const center = { x: tileOf(x), y: tileOf(y) };
  const widest = Math.min(Math.max(step.map.width, step.map.height), maxRadius);
  let work = 0;
  for (let radius: number = Seeking.FirstRadius; ; ) {
    const window = clipRect(step.map, squareAround(center, 2 * radius + 1)) as TileRect;
    const goals = goalsIn(window).filter((tile) => isOnMap(step.map, tile));
    const entrances = goals
      .flatMap((tile) => entrancesOf(mover, zoneOfTile(tile, range), start))
      .filter((place) => areConnected(pathfinder, start, place));
    const path = entrances.length ? findNearest(pathfinder, start, entrances) : null;
    work += window.width * window.height * Seeking.ScanWork + entrances.length;
    work +=
      path && goals.length > 1
        ? spreadingWork(pathfinder, path.cost)
        : searchWork(pathfinder, path);
    const needed = path
      ? Math.ceil(path.cost / cheapestCost(pathfinder) + range + shift)
      : 2 * radius;
    if (radius < widest && needed > radius) {
      radius = Math.min(needed, widest);
      continue;
    }
    spend(step.budget, work);
    if (!path) return null;
    const end = path.tiles[path.tiles.length - 1];
    const gapOf = (tile: Tile): number => gapTo(zoneOfTile(tile, 0), end.x + shift, end.y + shift);
    const found = goals.reduce((a, b) => (gapOf(b) < gapOf(a) ? b : a));
    return { path, found: { x: found.x, y: found.y } };
  }
}

/** The tiles that match and have a neighbour that does not, since a way to any other leads over one of those; and `here`, if it matches. */
function findEdges(
  { map }: Step,
  window: TileRect,
  here: Tile | null,
  matches: (x: number, y: number) => boolean,
): Tile[] {
  const tiles = here && isOnMap(map, here) && matches(here.x, here.y) ? [here] : [];
  for (let y = window.y; y < window.y + window.height; y++) {
    for (let x = window.x; x < window.x + window.width; x++) {
      if (!matches(x, y)) continue;
      const isInner =
        matches(Math.max(x - 1, 0), y) &&
        matches(Math.min(x + 1, map.width - 1), y) &&
        matches(x, Math.max(y - 1, 0)) &&
        matches(x, Math.min(y + 1, map.height - 1));
      if (!isInner) tiles.push({ x, y });
    }
  }
  return tiles;
}
