import {
  addUnits,
  changeBuilding,
  changeUnits,
  checkSite,
  closeSteps,
  createFlowField,
  createGame,
  createMap,
  isPassable,
  paintTerrain,
  placeBuilding,
  placeChest,
  raiseGround,
  removeBuilding,
  removeUnits,
  selectBrush,
  selectLine,
  sendGroup,
  sendUnits,
  stopUnits,
  Terrain,
  unitPathfinder,
  valueNoise,
} from '@x/iso-map';
import fc from 'fast-check';
import { allTiles, anyTile } from '../world/plain';

// Seeded games of three sides and five ways of moving, with random edits and orders.

const size = { width: 44, height: 36 };
const SIDES = ['red', 'blue', 'green'];
const KINDS = [Terrain.Water, Terrain.Water, Terrain.Road, Terrain.Meadow, Terrain.Forest];
export const moves = {
  walker: { maxClimb: 2 },
  cart: { directions: 4 },
  ogre: { unitSize: 2 },
  giant: { unitSize: 3 },
  flier: { flies: true },
};
const WAYS = [
  'walker',
  'walker',
  'walker',
  'flier',
  'walker',
  'cart',
  'walker',
  'ogre',
  'walker',
  'giant',
];

const recruit = (tile, i) => ({
  x: Math.min(Math.max(tile.x, 1), size.width - 2),
  y: Math.min(Math.max(tile.y, 1), size.height - 2),
  speed: 2 + (i % 4),
  side: SIDES[i % 3],
  moves: WAYS[i % 10],
});

export function newGame(seed, rules) {
  const noise = valueNoise({ seed, ...size, wavelength: 7, octaves: 2 });
  const terrain = noise.map((it) =>
    it < -0.35 ? Terrain.Water : it > 0.3 ? Terrain.Forest : Terrain.Meadow,
  );
  const land = createMap({ ...size, terrain });
  const sites = allTiles(land).filter((tile, i) => i % 31 === 0 && isPassable(land, tile));
  const map = sites.reduce(
    (it, { x, y }, i) => placeChest(it, { x, y, gold: 20 + (i % 36) }),
    land,
  );
  const units = sites.slice(0, 40).map(recruit);
  const sight = seed % 2 ? { terrain: [Terrain.Forest] } : null;
  return createGame({
    map,
    units,
    moves,
    sight,
    allies: [['red', 'green']],
    numbers: { health: 9 },
    ...rules,
  });
}

/** Every `n`th unit, from 1 to 4. */
const some = ({ ids }, n) => [...ids].filter((id) => id % (n + 1) === 0);
const orderSome = ({ units }, n, order) => ({
  orders: some(units, n).map((unit) => ({ unit, ...order(unit) })),
});
const build = (map, building) =>
  checkSite(map, building) ? {} : { map: placeBuilding(map, building) };

/** Each gives fields of the game, or `orders`, or a `group`'s order. */
const MOVES = {
  brush: ({ map }, a, _, n) => ({
    map: paintTerrain(map, selectBrush(map, a, n + 1), KINDS[(a.x + n) % 5]),
  }),
  line: ({ map }, a, b, n) => ({ map: paintTerrain(map, selectLine(map, a, b), KINDS[n]) }),
  raise: ({ map }, a, _, n) => ({ map: raiseGround(map, selectBrush(map, a, 2), n) }),
  build: ({ map }, a, _, n) =>
    build(map, { kind: 'hall', ...a, width: n + 1, height: 4, side: SIDES[n % 3] }),
  gate: ({ map }, a, _, n) =>
    build(map, { kind: 'gate', ...a, width: 3, height: 3, openTo: [SIDES[n % 3]] }),
  swing({ map }, _, __, n) {
    const gate = map.buildings.find(({ kind }) => kind === 'gate');
    return gate
      ? { map: changeBuilding(map, gate, { openTo: n === 3 ? 'all' : SIDES.slice(0, n) }) }
      : {};
  },
  fence({ map }, a, b, n) {
    const y = Math.min(a.y, size.height - 2);
    const steps = selectLine(map, { x: a.x, y }, { x: b.x, y }).flatMap((from) => {
      const to = { x: from.x, y: y + 1 };
      return n % 2
        ? [{ from, to }]
        : [
            { from, to },
            { from: to, to: from },
          ];
    });
    return { map: closeSteps(map, steps) };
  },
  raze: ({ map }, a) => ({ map: removeBuilding(map, map.buildings[0] ?? a) }),
  gather: (game, to, _, n) => orderSome(game, n, () => ({ to, range: to.x % 4 })),
  scatter: (game, a) =>
    orderSome(game, 0, (unit) => ({ to: { x: (a.x + unit * 7) % 44, y: (a.y + unit * 5) % 36 } })),
  besiege: (game, a, _, n) =>
    orderSome(game, n, () => ({ to: game.map.buildings.at(-1) ?? a, range: 1 })),
  patrol: (game, a, b, n) => orderSome(game, n, () => ({ route: [a, b] })),
  queue: (game, a, b, n) => ({
    orders: some(game.units, n).flatMap((unit) => [
      { unit, to: a },
      { unit, to: b, queue: true },
    ]),
  }),
  flow(game, a, _, n) {
    const field = createFlowField(unitPathfinder(game, game.units.ids[0]), a);
    return orderSome(game, n, () => ({ field }));
  },
  chase({ units }, a, _, n) {
    const follow = units.ids[a.x % units.ids.length];
    const chasers = some(units, n).filter((unit) => unit > follow);
    return { orders: chasers.map((unit) => ({ unit, follow, range: a.y % 4, inSight: n === 2 })) };
  },
  seek: (game, a, b, n) =>
    orderSome(game, n, () => ({
      nearest: [[a, b], { terrain: Terrain.Forest }][n % 2],
      range: a.x % 3,
    })),
  loot: (game, _, __, n) => orderSome(game, n, () => ({ nearest: 'chest' })),
  explore: (game) => orderSome(game, 8, () => ({ explore: true })),
  hold: (game, _, __, n) => orderSome(game, n + 2, () => ({ hold: true })),
  march: ({ units }, to, _, n) => ({
    group: [some(units, n), { to, formation: ['block', 'line', 'column'][n % 3] }],
  }),
  stop: ({ units }) => ({ units: stopUnits(units, some(units, 3)) }),
  add: ({ units }, a, b) => ({ units: addUnits(units, Array(3).fill(recruit(a, b.x))) }),
  move: ({ units }, a, b) => ({
    units: changeUnits(units, [
      { ...recruit(a, b.x), unit: units.ids[b.y % units.ids.length], health: b.y },
    ]),
  }),
  remove: ({ units }, a) => ({ units: removeUnits(units, units.ids.slice(a.x + 1, a.x + 3)) }),
};

/** A name, two tiles, a number from 0 to 3, and the ticks to play after it. */
const anyMove = fc.tuple(
  fc.constantFrom(...Object.keys(MOVES)),
  anyTile(size),
  anyTile(size),
  fc.nat(3),
  fc.nat(30),
);
export const anyMoves = fc.array(anyMove, { minLength: 15, maxLength: 25 });

/** The game after a move, and a function that gives that move's orders again. */
export function make(game, [name, a, b, n]) {
  const { orders = [], group, ...fields } = MOVES[name](game, a, b, n);
  const command = (it) => ({
    ...it,
    units: group ? sendGroup(it.units, ...group) : sendUnits(it.units, orders),
  });
  return [command({ ...game, ...fields }), command];
}

export const runs = (usual) => ({
  numRuns: Number(process.env.GAMES ?? usual),
  endOnFailure: true,
});
