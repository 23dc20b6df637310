import { closeSteps, createFog, createMap, placeBuilding, updateFog } from '@x/iso-map';
import { encodeFog, encodeMap } from '@x/iso-map/save';
import { options } from '../mark';

const tile = () => ({ x: 1, y: 1 });
const other = () => ({ x: 7, y: 4 });
const rect = () => ({ x: 1, y: 2, width: 6, height: 3 });
const map = () => ({
  ...createMap({ width: 9, height: 7, terrain: Array.from({ length: 63 }, (_, i) => i % 3) }),
  castle: { x: 4, y: 3 },
  chests: [{ ...tile(), gold: 21 }],
  strongholds: [{ ...tile(), size: 3 }],
});
const inn = () => ({ kind: 'inn', ...other(), width: 2, height: 1, data: { beds: 4 } });
const village = () => placeBuilding(map(), inn(), { maxRise: 9 });
const steps = () => [{ from: tile(), to: { x: 2, y: 1 } }];
const fenced = () => closeSteps(map(), steps());
const fog = () => updateFog(createFog(map()), [{ ...tile(), radius: 2 }]);

/** Calls for functions that all take the same arguments. */
const alike = (names, ...makers) =>
  Object.fromEntries(names.map((name) => [name, () => makers.map((make) => make())]));

export default {
  ...alike(
    [
      'isOnMap',
      'terrainAt',
      'terrainTypeAt',
      'isBlocked',
      'isPassable',
      'moveCostAt',
      'heightAt',
      'enemiesAt',
    ],
    map,
    tile,
  ),
  ...alike(
    ['chestAt', 'collectChest', 'removeChest', 'removeStronghold', 'selectFlood', 'setCastle'],
    map,
    tile,
  ),
  findCutOff: () => [map(), options({ from: tile() })],
  encodeMap: () => [map()],
  encodeFog: () => [fog()],
  createMap: () => [options({ width: 2, height: 1, terrain: Uint8Array.of(1, 2) })],
  pickSpawnPoints: () => [map(), options({ seed: 1, count: 5, within: rect() })],
  paintTerrain: () => [map(), [tile()], 5, options({ keepHeight: true })],
  ...alike(
    ['raiseGround', 'lowerGround', 'flattenGround'],
    map,
    () => [tile()],
    () => 2.5,
  ),
  checkSite: () => [map(), rect(), options({ maxRise: 9 })],
  placeBuilding: () => [map(), inn(), options({ maxRise: 9 })],
  ...alike(['buildingAt', 'removeBuilding'], village, other),
  placeWall: () => [map(), { from: tile(), to: other() }, options({ maxRise: 9 })],
  changeBuilding: () => [village(), other(), { data: { beds: 5 } }],
  setBlocked: () => [map(), [tile()], true],
  closeSteps: () => [map(), steps()],
  openSteps: () => [fenced(), steps()],
  listClosedSteps: () => [fenced()],
  selectBrush: () => [map(), tile(), 2],
  selectLine: () => [map(), other(), tile(), 1],
  selectRect: () => [map(), rect()],
  placeChest: () => [map(), { ...other(), gold: 30 }],
  placeStronghold: () => [map(), { ...other(), size: 3 }],
  collectChestsAlong: () => [map(), [other(), tile()], options({ treasureSense: true })],
  decodeMap: () => [encodeMap(map())],
  decodeFog: () => [encodeFog(fog())],
};

export const accepts = {
  isOnMap: { 1: [null, /wrong/, Number.NaN, 4, 'wrong', {}] },
  setCastle: { 1: [null] },
  changeBuilding: { 2: [{}] },
};
