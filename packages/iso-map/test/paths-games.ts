import {
  buildingAt,
  changeBuilding,
  checkSite,
  closeSteps,
  createMap,
  findReachable,
  generateMap,
  openSteps,
  paintTerrain,
  placeBuilding,
  raiseGround,
  setBlocked,
  Terrain,
} from '@x/iso-map';

/** Whole numbers below a bound, by the Lehmer generator. */
function seeded(seed) {
  let state = seed * 7919;
  return (bound) => {
    state = (state * 48_271) % 0x7fffffff;
    return state % bound;
  };
}

/** Square patches of every kind of ground. */
function patchwork(width, height, side) {
  const draw = seeded(side);
  const kinds = Array.from({ length: width * height }, () => [0, 0, 0, 0, 1, 1, 2, 3][draw(8)]);
  const patchOf = (i) => Math.floor((i % width) / side) + Math.floor(i / width / side) * width;
  return createMap({ width, height, terrain: kinds.map((_, i) => kinds[patchOf(i)]) });
}

export const mapKinds = {
  generated: () => generateMap({ seed: 11, width: 250, height: 250 }),
  patchy: () => patchwork(193, 170, 5),
  speckled: () => patchwork(162, 200, 1),
};

export const unitKinds = {
  walker: {},
  'two-tile cart': { unitSize: 2, directions: 4 },
  'slow climber': { costs: { [Terrain.Mountains]: 100, [Terrain.Forest]: 7.3 } },
  rider: { costs: { [Terrain.Road]: 0.1, [Terrain.Water]: 30 } },
  giant: { unitSize: 3 },
  'grid walker': { directions: 4 },
  'red jumper': { side: 'red', maxClimb: 1 },
  'red cart': { side: 'red', unitSize: 2 },
  'blue climber': { side: 'blue', maxClimb: 2.6, maxDrop: 3 },
};

/** A map on which buildings, roads and lakes come and go, and for a side gates, fences and ledges. */
export function createGame(map, seed, { side } = {}) {
  const draw = seeded(seed);
  const tile = () => ({ x: draw(map.width), y: draw(map.height) });
  function rectangle(width, height) {
    const { x, y } = tile();
    return Array.from({ length: width * height }, (_, i) => ({
      x: x + (i % width),
      y: y + Math.floor(i / width),
    })).filter((it) => it.x < map.width && it.y < map.height);
  }
  const edits = [
    (before) => setBlocked(before, rectangle(2 + draw(8), 2 + draw(8)), true),
    (before) =>
      setBlocked(
        before,
        rectangle(60, 60).filter((it) => !buildingAt(before, it)),
        false,
      ),
    (before) => paintTerrain(before, rectangle(1, 80), Terrain.Road),
    (before) => paintTerrain(before, rectangle(80, 1), Terrain.Road),
    (before) => paintTerrain(before, rectangle(1 + draw(30), 3), Terrain.Water),
  ];
  const stepsOf = (tiles, x, y) =>
    tiles
      .map((from) => ({ from, to: { x: from.x + x, y: from.y + y } }))
      .filter(({ to }) => to.x >= 0 && to.y >= 0 && to.x < map.width && to.y < map.height);
  const turned = (steps) => steps.map(({ from, to }) => ({ from: to, to: from }));
  const rules = { keepWaysOpen: false, maxRise: Infinity };
  const openTo = () => [[], ['red'], ['blue', 'red'], 'all'][draw(4)];
  const barriers = [
    (before) => closeSteps(before, stepsOf(rectangle(1, 120), 1 - 2 * draw(2), 0)),
    (before) => closeSteps(before, stepsOf(rectangle(120, 1), 0, 1 - 2 * draw(2))),
    (before) => {
      const fence = stepsOf(rectangle(90, 1), 0, 1);
      return closeSteps(before, [...fence, ...turned(fence)]);
    },
    (before) => openSteps(before, stepsOf(rectangle(60, 60), 1, 0)),
    (before) => raiseGround(before, rectangle(5 + draw(40), 5 + draw(40)), draw(9) - 4),
    (before) => {
      const gate = { kind: 'gate', ...tile(), width: 2, height: 2, openTo: openTo() };
      return checkSite(before, gate, rules) ? before : placeBuilding(before, gate, rules);
    },
    (before) =>
      before.buildings.reduce((it, gate) => changeBuilding(it, gate, { openTo: openTo() }), before),
  ];
  if (side) edits.push(...barriers);
  const game = {
    map,
    tile,
    edit() {
      game.map = edits[draw(edits.length)](game.map);
      return game.map;
    },
    tileOnMainland(pathfinder) {
      for (;;) {
        const start = tile();
        if (findReachable(pathfinder, start, Infinity).length > map.terrain.length / 5)
          return start;
      }
    },
  };
  return game;
}
