import {
  advanceUnits,
  createFog,
  createMap,
  createPathfinder,
  createUnits,
  sendUnits,
} from '@x/iso-map';
import { encodeGame } from '@x/iso-map/save';
import { options } from '../mark';

const map = () => ({
  ...createMap({ width: 9, height: 7, terrain: Array.from({ length: 63 }, (_, i) => i % 3) }),
  castle: { x: 4, y: 3 },
  chests: [{ x: 2, y: 1, gold: 21 }],
});
const recruits = () => [
  { x: 1, y: 1, speed: 3 },
  { x: 1.2, y: 1, speed: 2, kind: 'mage', attackRange: 4, data: { name: 'Ida' } },
];
const orders = () => [
  { unit: 0, to: { x: 7, y: 1 } },
  { unit: 1, route: [{ x: 3, y: 5 }] },
];
const world = () => ({ map: map(), pathfinder: createPathfinder(map()), seconds: 0.5 });
const units = () =>
  advanceUnits(sendUnits(createUnits(recruits(), { numbers: { health: 5 } }), orders()), world())
    .units;
const game = () => ({
  map: map(),
  fogs: { player: createFog(map()) },
  units: { walkers: units() },
  data: { gold: 3 },
});

export default {
  createUnits: () => [recruits(), options({ numbers: { health: 5 } })],
  setUnitNumbers: () => [units(), { health: [3, 4] }],
  sendGroup: () => [units(), [0, 1], options({ to: { x: 6, y: 5 }, formation: 'line' })],
  addUnits: () => [units(), recruits()],
  removeUnits: () => [units(), [0]],
  changeUnits: () => [units(), [{ unit: 1, x: 5, speed: 1 }]],
  sendUnits: () => [units(), orders()],
  stopUnits: () => [units(), [1]],
  advanceUnits: () => [units(), options(world())],
  unitPosition: () => [units(), 1],
  describeUnit: () => [units(), 1],
  unitSlots: () => [units(), [1, -1, 7]],
  unitRoute: () => [units(), 0],
  findUnitsNear: () => [units(), { x: 1, y: 1 }, 1.5],
  findSightSources: () => [map(), options({ units: units(), rules: { castle: 3 } })],
  straightenRoute: () => [
    createPathfinder(map()),
    [0, 1, 2].map((y) => ({ x: 0, y })),
    options({ avoid: [{ x: 5, y: 5 }] }),
  ],
  encodeGame: () => [options(game())],
  decodeGame: () => [encodeGame(game())],
};
