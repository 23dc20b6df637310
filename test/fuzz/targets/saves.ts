import { deepEqual } from 'node:assert';
import {
  advanceGame,
  advanceUnits,
  createFog,
  createGame,
  createMap,
  createPathfinder,
  createUnits,
  generateMap,
  paintTerrain,
  placeBuilding,
  sendGroup,
  sendUnits,
  updateFog,
} from '@x/iso-map';
import {
  decodeFog,
  decodeGame,
  decodeMap,
  encodeFog,
  encodeGame,
  encodeMap,
  loadGame,
  saveGame,
} from '@x/iso-map/save';
import {
  bodyOf,
  fixture,
  mend,
  savedFog,
  savedMap,
  withBody,
} from '../../../packages/iso-map/test/world/saved';

const HEADER = 18;

function smallWorld() {
  const rules = { townRadius: 1, chestCount: 4, strongholdCount: 1, strongholdSize: 1 };
  return generateMap({ seed: 1, width: 14, height: 9, featureSize: 16, ...rules });
}

/** Units in mid-walk, and an edit that they have yet to notice. */
function smallGame() {
  const relief = Array.from({ length: 30 }, (_, i) => (i === 29 ? 900 : 0));
  const map = placeBuilding(createMap({ width: 6, height: 5, relief }), {
    kind: 'inn',
    x: 2,
    y: 1,
    width: 2,
    height: 2,
  });
  const recruits = [0, 1, 2].map((x) => ({ x, y: 1, speed: 2 }));
  const orders = [
    { unit: 0, to: { x: 5, y: 1 } },
    {
      unit: 1,
      route: [
        { x: 1, y: 4 },
        { x: 4, y: 4 },
      ],
    },
  ];
  const { units } = advanceUnits(sendUnits(createUnits(recruits), orders), {
    map,
    pathfinder: createPathfinder(map),
    seconds: 0.1,
  });
  const flooded = paintTerrain(map, [{ x: 3, y: 0 }], 3);
  return { map: flooded, fogs: { red: createFog(map) }, units: { walkers: units }, data: [1] };
}

/** Two sides in mid-battle, with a queue, a group, and a house that one of them has yet to see. */
function smallBattle() {
  const units = [0, 1, 2, 3].map((x) => ({ x, y: 3, speed: 2, side: x ? 'red' : 'blue' }));
  const rules = { numbers: { health: 5 }, sightRules: { adventurer: 2 } };
  const start = createGame({ map: createMap({ width: 9, height: 5 }), units, ...rules });
  const orders = [
    { unit: 0, follow: 3 },
    { unit: 1, nearest: { terrain: 0 } },
    { unit: 1, to: { x: 8, y: 0 }, queue: true },
  ];
  const sent = sendGroup(sendUnits(start.units, orders), [2, 3], { to: { x: 7, y: 3 } });
  const { game } = advanceGame({ ...start, units: sent }, { seconds: 1.02 });
  return {
    ...game,
    map: placeBuilding(game.map, { kind: 'inn', x: 1, y: 1, width: 1, height: 1 }),
  };
}

/** Whatever loads can be played on. */
function playOn({ map, units }) {
  for (const group of Object.values(units)) {
    advanceUnits(group, { map, pathfinder: createPathfinder(map), seconds: 5 });
  }
}

function declaring(file, width, height) {
  const changed = Buffer.from(file);
  changed.writeUInt16LE(width, 6);
  changed.writeUInt16LE(height, 8);
  return mend(changed);
}

/** One target mutates whole files. The other mutates bodies and packs them, to get past zlib. */
function targetsFor(decode, files, check) {
  const pack = (bytes) => (bytes.length < HEADER ? bytes : withBody(bytes, bytes.subarray(HEADER)));
  const largest = () => declaring(files()[0], 4096, 4096);
  return [
    {
      name: decode.name,
      samples: files,
      mend,
      read: (input) => decode(Buffer.from(input)),
      check,
      pastLimits: {
        'sides of 4096': () => declaring(files()[0], 65_535, 65_535),
        'size of the body': () => withBody(largest(), new Uint8Array(1), 600_000_000),
        'expansion past the declared size': () =>
          withBody(largest(), new Uint8Array(100_000_000), 4_000_000),
      },
    },
    {
      name: `${decode.name}, its body`,
      samples: () => files().map((file) => Buffer.concat([file.subarray(0, HEADER), bodyOf(file)])),
      read: (input) => decode(pack(Buffer.from(input))),
      check,
      pastLimits: {},
    },
  ];
}

/** Loosely, as JSON reads −0 and writes it as 0. */
const expectRoundTrip = (decode, encode) => (model) => deepEqual(decode(encode(model)), model);

export default [
  ...targetsFor(
    decodeMap,
    () => [savedMap, smallWorld(), createMap({ width: 1, height: 1 })].map(encodeMap),
    expectRoundTrip(decodeMap, encodeMap),
  ),
  ...targetsFor(
    decodeGame,
    () => [encodeGame(smallGame())],
    (parts) => {
      expectRoundTrip(decodeGame, encodeGame)(parts);
      playOn(parts);
    },
  ),
  ...targetsFor(
    loadGame,
    () => [saveGame(smallBattle()), fixture('../game/groups-version-2.isogame')],
    (game) => saveGame(advanceGame(game, { seconds: 1 }).game),
  ),
  ...targetsFor(
    decodeFog,
    () =>
      [savedFog, updateFog(createFog({ width: 64, height: 5 }), [{ x: 30, y: 2, radius: 9 }])].map(
        encodeFog,
      ),
    expectRoundTrip(decodeFog, encodeFog),
  ),
];
