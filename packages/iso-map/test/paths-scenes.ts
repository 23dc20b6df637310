import {
  buildingAt,
  changeBuilding,
  checkSite,
  closeSteps,
  createMap,
  isOnMap,
  openSteps,
  paintTerrain,
  placeBuilding,
  raiseGround,
  removeBuilding,
  setBlocked,
} from '@x/iso-map';
import fc from 'fast-check';
import { square } from './paths-reference';

const upTo = (max) => fc.noBias(fc.nat(max));
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const many = (arbitrary, maxLength) => fc.array(arbitrary, { maxLength, size: 'max' });
const cost = fc.oneof(
  fc.constantFrom(0.1, 0.5, 1, 1.5, 2, 2.5, 3, 100),
  upTo(9990).map((n) => 0.1 + n / 100),
);

const groundChange = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant('paint'), fc.constantFrom(0, 1, 2, 3, 5, 7)) },
  fc.tuple(fc.constant('block'), fc.boolean()),
);
const openTo = fc.constantFrom(undefined, undefined, [], ['red'], ['blue', 'red'], 'all');
const way = fc.constantFrom([1, 0], [0, 1], [-1, 0], [0, -1]);
const anyChange = fc.oneof(
  { weight: 4, arbitrary: groundChange },
  fc.tuple(fc.constantFrom('build', 'build', 'setGate', 'demolish'), openTo),
  fc.tuple(fc.constantFrom('close', 'close', 'fence', 'open'), way),
  fc.tuple(fc.constant('raise'), fc.constantFrom(-2, -0.5, 0.25, 0.5, 1, 4)),
);

/**
 * A map, a unit, edits and a query's parts. Patches make plains, and specks make rough ground. Two
 * scenes in three have gates, closed steps and cliffs.
 */
export const scenes = fc.tuple(upTo(23), upTo(23), upTo(2)).chain(([right, bottom, hasWalls]) => {
  const [width, height] = [right + 1, bottom + 1];
  const tile = fc.record({ x: upTo(right), y: upTo(bottom) }, { noNullPrototype: true });
  const patch = fc
    .tuple(tile, fc.constantFrom(1, 1, 1, 1, 2, 3, 5, 9))
    .map(([{ x, y }, side]) => square(x, y, side).filter((it) => it.x < width && it.y < height));
  const edit = fc.tuple(patch, hasWalls ? anyChange : groundChange);
  const limit = sometimes(fc.constantFrom(0, 0.5, 1, 2.5));
  return fc.record({
    map: many(edit, Math.ceil((width * height) / 5)).map((edits) =>
      edits.reduce(applyEdit, createMap({ width, height })),
    ),
    unit: fc.record({
      directions: fc.constantFrom(8, 8, 4),
      unitSize: fc.constantFrom(1, 1, 1, 2, 3),
      costs: sometimes(fc.record({ 0: cost, 1: cost, 2: fc.option(cost), 3: fc.option(cost) })),
      ...(hasWalls && {
        side: fc.constantFrom(undefined, 'red', 'blue'),
        maxClimb: limit,
        maxDrop: limit,
        flies: upTo(9).map((n) => n === 9),
      }),
    }),
    edits: many(edit, 4),
    from: tile,
    goals: fc.array(tile, { minLength: 1, maxLength: 5 }),
    query: fc.record({
      range: sometimes(fc.constantFrom(0, 1, 1.5, 2, 3.7, 8)),
      avoid: sometimes(many(tile, Math.ceil((width * height) / 3))),
      maxCost: sometimes(upTo(40)),
    }),
  });
});

/** The steps one way out of a patch. */
const stepsOut = (map, tiles, [dx, dy]) =>
  tiles
    .map((from) => ({ from, to: { x: from.x + dx, y: from.y + dy } }))
    .filter(({ to }) => isOnMap(map, to) && !tiles.some(({ x, y }) => x === to.x && y === to.y));

const anywhere = { maxRise: Infinity, keepWaysOpen: false };
const edits = {
  paint: paintTerrain,
  block: (map, tiles, blocked) =>
    setBlocked(
      map,
      tiles.filter((tile) => !buildingAt(map, tile)),
      blocked,
    ),
  raise: raiseGround,
  close: (map, tiles, way) => closeSteps(map, stepsOut(map, tiles, way)),
  open: (map, tiles, way) => openSteps(map, stepsOut(map, tiles, way)),
  fence: (map, tiles, way) =>
    closeSteps(
      map,
      stepsOut(map, tiles, way).flatMap(({ from, to }) => [
        { from, to },
        { from: to, to: from },
      ]),
    ),
  build(map, tiles, openTo) {
    const [{ x, y }, last] = [tiles[0], tiles.at(-1)];
    const house = { kind: 'house', x, y, width: last.x - x + 1, height: last.y - y + 1, openTo };
    return checkSite(map, house, anywhere) ? map : placeBuilding(map, house, anywhere);
  },
  setGate(map, [{ x }], openTo) {
    const gate = map.buildings[x % map.buildings.length];
    return gate ? changeBuilding(map, gate, { openTo }) : map;
  },
  demolish: (map, [tile]) => removeBuilding(map, tile),
};

export const applyEdit = (map, [tiles, [name, argument]]) => edits[name](map, tiles, argument);
