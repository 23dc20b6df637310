import { buildingAt, createMap, heightAt, isOnMap, listClosedSteps, setBlocked } from '@x/iso-map';
import { expect } from 'vitest';

/** The rules of movement, written out plainly. */
export function rulesOf(map, unit = {}, avoid = []) {
  const { directions = 8, costs = {}, unitSize = 1, side, maxClimb, maxDrop, flies } = unit;
  const { width, height } = map;
  const tiles = [...map.terrain.keys()].map((i) => ({ x: i % width, y: Math.floor(i / width) }));
  const index = ({ x, y }) => y * width + x;
  const price = (tile) => {
    const terrain = map.terrain[index(tile)];
    return terrain in costs
      ? costs[terrain]
      : (map.terrainTypes[terrain].cost ?? (flies ? 1 : null));
  };
  const body = square(0, 0, unitSize);
  const fits = ({ x, y }, allows) =>
    x + unitSize <= width &&
    y + unitSize <= height &&
    body.every((it) => allows({ x: x + it.x, y: y + it.y }));
  const isShut = (tile) => {
    if (flies || !map.blocked[index(tile)]) return false;
    const openTo = buildingAt(map, tile)?.openTo ?? [];
    return openTo !== 'all' && !openTo.includes(side);
  };
  const avoided = new Set(avoid.map(index));
  const isFree = (tile) => price(tile) && !isShut(tile) && !avoided.has(index(tile));
  const open = tiles.map((tile) => fits(tile, isFree));
  const isOpen = (x, y) => x >= 0 && x < width && open[y * width + x];

  const closed = new Set(listClosedSteps(map).map(({ from, to }) => `${index(from)} ${index(to)}`));
  const isLimited = !flies && (closed.size > 0 || (maxClimb ?? maxDrop ?? null) !== null);
  /** Whether each tile of the unit passes a test, with the tile that it steps to. */
  const eachTile = (a, b, allows) =>
    fits(a, (it) => allows(it, { x: it.x + b.x - a.x, y: it.y + b.y - a.y }));
  const isUnbarred = (a, b) =>
    !isLimited ||
    eachTile(a, b, (from, to) => {
      const rise = heightAt(map, to) - heightAt(map, from);
      const isGentle =
        rise <= (maxClimb ?? Infinity) + 1e-9 && -rise <= (maxDrop ?? Infinity) + 1e-9;
      return isGentle && !closed.has(`${index(from)} ${index(to)}`);
    });

  function stepCost(a, b) {
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const goesBy = (it) => isOpen(it.x, it.y) && isUnbarred(a, it) && isUnbarred(it, b);
    if (!isOpen(b.x, b.y)) return Infinity;
    const isDiagonal = length === Math.SQRT2 && directions === 8;
    const isLegal =
      length === 1 || (isDiagonal && goesBy({ x: a.x, y: b.y }) && goesBy({ x: b.x, y: a.y }));
    return isLegal && isUnbarred(a, b) ? length * price(b) : Infinity;
  }

  const sides = (tile) =>
    square(tile.x - 1, tile.y - 1, 3).filter(
      (it) =>
        it.x >= 0 &&
        it.y >= 0 &&
        distance(it, tile) === 1 &&
        fits(it, price) &&
        isUnbarred(tile, it),
    );
  const isClear = (tile) => fits(tile, (it) => price(it) && !isShut(it));

  const isBare = (tile) => isOnMap(map, tile) && map.blocked[index(tile)] && !buildingAt(map, tile);
  const along = ({ x, y }, way, n) => ({ x: x + way.x * n, y: y + way.y * n });
  function staysUnder(from, to) {
    if (!isBare(from) || !isBare(to)) {
      return buildingAt(map, to) !== null && buildingAt(map, to) === buildingAt(map, from);
    }
    const ends = [1, -1].map((sign) => {
      const way = { x: sign * (to.y - from.y), y: sign * (to.x - from.x) };
      let n = 0;
      while (isBare(along(from, way, n + 1))) n++;
      return [isBare(along(to, way, n)), isBare(along(to, way, n + 1))];
    });
    const isWall = ends.every(([reaches]) => reaches) && ends.some(([, goesOn]) => goesOn);
    return !isWall;
  }
  const isUnder = (a, b) => {
    const isCovered = ({ x, y }) =>
      x >= a.x && x < a.x + unitSize && y >= a.y && y < a.y + unitSize;
    return eachTile(a, b, (from, to) => isCovered(to) || !isShut(to) || staysUnder(from, to));
  };

  /** Where a start may step onto open ground from: itself, unless it is deep in a footprint. */
  function nearestRim(start) {
    const seen = new Set([index(start)]);
    for (let layer = [{ tile: start, cost: 0 }]; layer.length; ) {
      const rim = layer.filter(({ tile }) => isClear(tile) || sides(tile).some(isClear));
      if (rim.length) return rim;
      layer = layer
        .flatMap(({ tile, cost }) =>
          sides(tile)
            .filter((it) => isUnder(tile, it))
            .map((it) => ({ tile: it, cost: cost + price(it) })),
        )
        .sort((a, b) => a.cost - b.cost)
        .filter(({ tile }) => !seen.has(index(tile)) && seen.add(index(tile)));
    }
    return [];
  }

  /** Dijkstra's search, with a sorted list for its queue. */
  function costsFrom(start) {
    const found = tiles.map(() => Infinity);
    const queue = [];
    const offer = (tile, cost) => {
      if (!(cost < found[index(tile)])) return;
      found[index(tile)] = cost;
      queue.splice(queue.findLastIndex((it) => it.cost >= cost) + 1, 0, { tile, cost });
    };
    if (fits(start, price)) {
      found[index(start)] = 0;
      for (const { tile, cost } of nearestRim(start))
        for (const next of square(tile.x - 1, tile.y - 1, 3))
          offer(next, cost + stepCost(tile, next));
    }
    while (queue.length) {
      const { tile, cost } = queue.pop();
      if (cost > found[index(tile)]) continue;
      for (let y = tile.y - 1; y <= tile.y + 1; y++) {
        for (let x = tile.x - 1; x <= tile.x + 1; x++) {
          if (found[y * width + x] > cost) offer({ x, y }, cost + stepCost(tile, { x, y }));
        }
      }
    }
    return tiles.map((tile, i) => ({ ...tile, cost: found[i] }));
  }

  /** What a route costs, or Infinity if it breaks a rule. */
  function walk(route) {
    const isLeaving = (from, to) =>
      !isClear(from) &&
      !isClear(to) &&
      sides(from).some((it) => !distance(it, to)) &&
      isUnder(from, to);
    return route
      .slice(1)
      .reduce(
        (sum, to, i) => sum + (isLeaving(route[i], to) ? price(to) : stepCost(route[i], to)),
        0,
      );
  }
  return { costsFrom, walk };
}

export const square = (x, y, side) =>
  Array.from({ length: side * side }, (_, i) => ({
    x: x + (i % side),
    y: y + Math.floor(i / side),
  }));

export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const within = (tiles, cap = Infinity) =>
  tiles.filter(({ cost }) => cost < Infinity && cost <= cap + 1e-9);

/** Expects a legal route from `from` to one of the cheapest of `ends`, or null if there are none. */
export function expectCheapest(path, rules, from, ends) {
  if (!ends.length) return expect(path).toBeNull();
  const least = Math.min(...ends.map(({ cost }) => cost));
  expect(path.cost).toBeCloseTo(least, 7);
  expect(rules.walk(path.tiles)).toBeCloseTo(least, 7);
  expect(path.tiles[0]).toEqual(from);
  expect(ends.some((end) => distance(end, path.tiles.at(-1)) === 0)).toBe(true);
}

/** A map from rows of `.` meadow, `f` forest, `m` mountains, `~` water and `#` blocked meadow. */
export function drawMap(...rows) {
  const cells = rows.flatMap((row, y) => [...row].map((letter, x) => ({ x, y, letter })));
  const terrain = cells.map(({ letter }) => Math.max('.fm~'.indexOf(letter), 0));
  const map = createMap({ width: rows[0].length, height: rows.length, terrain });
  const blocked = cells.filter(({ letter }) => letter === '#');
  return setBlocked(map, blocked, true);
}
