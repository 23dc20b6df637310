import {
  createMap,
  createPathfinder,
  findPath,
  isPrepared,
  preparePathfinder,
  setBlocked,
  Terrain,
  updatePathfinder,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';
import { listData, readDataText } from './data';

const lines = (file) => readDataText(`paths/${file}`).trimEnd().split(/\r?\n/);
const words = (line) => line.trim().split(/\s+/);
const lastNumber = (line) => Number(words(line).at(-1));
const isOpen = (letter) => '.GS'.includes(letter);

/** Walks the route by the benchmarks' rules; an illegal step costs `NaN`. */
function walk({ width, terrain, blocked }, tiles) {
  const isFree = (x, y) => terrain[y * width + x] === Terrain.Meadow && !blocked[y * width + x];
  return tiles.slice(1).reduce((cost, { x, y }, i) => {
    const last = tiles[i];
    const length = Math.hypot(x - last.x, y - last.y);
    const isLegal = length < 2 && isFree(x, y) && isFree(last.x, y) && isFree(x, last.y);
    return cost + (isLegal ? length : Number.NaN);
  }, 0);
}

function checkQuery(map, plain, prepared, nearCheapest, [x, y, goalX, goalY, cost]) {
  const [from, to] = [
    { x, y },
    { x: goalX, y: goalY },
  ];
  const path = findPath(plain, from, to);
  const query = `(${x}, ${y}) to (${goalX}, ${goalY})`;
  expect(Math.abs(path.cost - cost), query).toBeLessThan(0.01);
  expect(walk(map, path.tiles), query).toBeCloseTo(path.cost, 6);
  expect([path.tiles[0], path.tiles.at(-1)], query).toEqual([from, to]);
  expect(JSON.stringify(findPath(prepared, from, to)), query).toBe(JSON.stringify(path));
  const quick = findPath(nearCheapest, from, to);
  expect(walk(map, quick.tiles), query).toBeCloseTo(quick.cost, 6);
  expect(quick.cost, query).toBeLessThanOrEqual(path.cost * 1.1);
}

describe('the Moving AI benchmarks', () => {
  const files = listData('paths').filter((file) => file.endsWith('.map'));

  test('are present', () => expect(files).toHaveLength(6));

  test.each(files)('%s has its published costs, prepared and not', (file) => {
    const [, heightLine, widthLine, , ...rows] = lines(file);
    const map = createMap({
      width: lastNumber(widthLine),
      height: lastNumber(heightLine),
      terrain: [...rows.join('')].map((cell) => (isOpen(cell) ? Terrain.Meadow : Terrain.Water)),
    });
    const plain = createPathfinder(map);
    const prepared = preparePathfinder(plain);
    const nearCheapest = preparePathfinder(plain, { exact: false });
    const queries = lines(`${file}.scen`).slice(1);
    expect(queries.length).toBeGreaterThan(100);
    for (const query of queries)
      checkQuery(map, plain, prepared, nearCheapest, words(query).slice(4).map(Number));
  });
});

function readPatches(file) {
  const rest = lines(file).slice(2);
  const patches = [];
  while (rest.length) {
    const [idLine, heightLine] = rest.splice(0, 4);
    patches[lastNumber(idLine)] = rest
      .splice(0, lastNumber(heightLine))
      .flatMap((row, y) => [...row].map((letter, x) => ({ x, y, blocks: !isOpen(letter) })));
  }
  return patches;
}

test('the dynamic scenario has its published costs after every patch, prepared and not', () => {
  const patches = readPatches('dynamic/dao_arena2.patch');
  const [, heightLine, widthLine, , , , ...commands] = lines('dynamic/dao_arena2.scen');
  let map = createMap({ width: lastNumber(widthLine), height: lastNumber(heightLine) });
  let plain = createPathfinder(map);
  let prepared = preparePathfinder(plain);
  let nearCheapest = preparePathfinder(plain, { exact: false });
  let queries = 0;
  for (const [kind, , ...fields] of commands.map(words)) {
    const numbers = fields.map(Number);
    if (kind === 'Q') {
      if (!isPrepared(prepared)) prepared = preparePathfinder(prepared, { landmarks: 8 });
      checkQuery(map, plain, prepared, nearCheapest, numbers);
      queries++;
      continue;
    }
    const [id, left, top] = numbers;
    for (const blocks of [true, false]) {
      const cells = patches[id].filter((cell) => cell.blocks === blocks);
      const tiles = cells.map(({ x, y }) => ({ x: left + x, y: top + y }));
      map = setBlocked(map, tiles, blocks);
    }
    plain = updatePathfinder(plain, map);
    nearCheapest = updatePathfinder(nearCheapest, map);
    prepared = updatePathfinder(prepared, map);
  }
  expect(queries).toBe(2000);
});
