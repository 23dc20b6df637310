import {
  brightnessAt,
  changedFogRect,
  chestAt,
  collectChest,
  collectChestsAlong,
  createFog,
  createMap,
  defaultTerrainTypes,
  diffFogs,
  enemiesAt,
  exploredShare,
  findCutOff,
  fogStateAt,
  fogTexture,
  generateMap,
  heightAt,
  isBlocked,
  isOnMap,
  isPassable,
  moveCostAt,
  paintTerrain,
  pickSpawnPoints,
  placeChest,
  placeStronghold,
  removeChest,
  removeStronghold,
  selectBrush,
  selectFlood,
  selectLine,
  selectRect,
  setBlocked,
  setCastle,
  sightRadius,
  terrainAt,
  terrainTypeAt,
  uniteFogs,
  updateFog,
  valueNoise,
} from '@x/iso-map';
import { decodeFog, decodeMap, encodeFog, encodeMap } from '@x/iso-map/save';

const tile = () => ({ x: 1, y: 1 });
const other = () => ({ x: 7, y: 4 });
const rect = () => ({ x: 1, y: 2, width: 6, height: 3 });
const map = () => ({
  ...createMap({ width: 9, height: 7, terrain: Array.from({ length: 63 }, (_, i) => i % 3) }),
  castle: { x: 4, y: 3 },
  chests: [{ ...tile(), gold: 21 }],
  strongholds: [{ ...tile(), size: 3 }],
});
const fog = (from = tile()) => updateFog(createFog(map()), [{ ...from, radius: 2 }]);

/** Calls for functions that all take the same arguments. */
const alike = (functions, ...makers) =>
  Object.fromEntries(
    Object.entries(functions).map(([name, call]) => [
      name,
      (keep) => call(...makers.map((make) => keep(make()))),
    ]),
  );

export default {
  ...alike(
    { isOnMap, terrainAt, terrainTypeAt, isBlocked, isPassable, moveCostAt, heightAt, enemiesAt },
    map,
    tile,
  ),
  ...alike(
    { chestAt, collectChest, removeChest, removeStronghold, selectFlood, setCastle },
    map,
    tile,
  ),
  ...alike({ createFog, findCutOff, encodeMap }, map),
  ...alike({ brightnessAt, fogStateAt }, fog, tile),
  ...alike({ exploredShare, encodeFog }, fog),
  ...alike({ diffFogs, changedFogRect }, fog, () => fog(other())),
  createMap: (keep) => createMap(keep({ width: 2, height: 1, terrain: Uint8Array.of(1, 2) })),
  generateMap: (keep) =>
    generateMap(
      keep({
        seed: 1,
        width: 250,
        height: 250,
        shares: { water: 0.9 },
        terrainTypes: structuredClone(defaultTerrainTypes),
      }),
    ),
  valueNoise: (keep) => valueNoise(keep({ seed: 1, width: 9, height: 7 })),
  pickSpawnPoints: (keep) =>
    pickSpawnPoints(keep(map()), keep({ seed: 1, count: 5, within: rect() })),
  paintTerrain: (keep) => paintTerrain(keep(map()), keep([tile()]), 5),
  setBlocked: (keep) => setBlocked(keep(map()), keep([tile()]), true),
  selectBrush: (keep) => selectBrush(keep(map()), keep(tile()), 2),
  selectLine: (keep) => selectLine(keep(map()), keep(other()), keep(tile()), 1),
  selectRect: (keep) => selectRect(keep(map()), keep(rect())),
  placeChest: (keep) => placeChest(keep(map()), keep({ ...other(), gold: 30 })),
  placeStronghold: (keep) => placeStronghold(keep(map()), keep({ ...other(), size: 3 })),
  collectChestsAlong: (keep) =>
    collectChestsAlong(keep(map()), keep([other(), tile()]), keep({ treasureSense: true })),
  sightRadius: (keep) => sightRadius(keep({ kind: 'mage', attackRange: 5 }), keep({ mage: 4 })),
  updateFog: (keep) => updateFog(keep(fog()), keep([{ x: 4.4, y: 3, radius: 2 }])),
  fogTexture: (keep) =>
    fogTexture(keep(fog()), keep({ rect: rect(), brightness: { explored: 90 } })),
  uniteFogs: (keep) => uniteFogs(keep([fog(), fog(other())])),
  decodeMap: (keep) => decodeMap(keep(encodeMap(map()))),
  decodeFog: (keep) => decodeFog(keep(encodeFog(fog()))),
};
