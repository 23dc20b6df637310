import * as iso from '@x/iso-map';
import { renderMap, terrainStyle } from '@x/iso-map/render';
import { encodeMap } from '@x/iso-map/save';
import { expect, test } from 'vitest';

const map = iso.createMap({ width: 9, height: 9 });
const camera = iso.createCamera({ width: 8, height: 8 });
const tile = { x: 1, y: 1 };

test('the null that pickTile gives is not on the map', () => {
  expect(iso.isOnMap(map, null)).toBe(false);
});

test.each([
  ['tile', () => iso.terrainAt(map, map.castle)],
  ['tile.x', () => iso.tileToScreen(null)],
  ['to', () => iso.selectLine(map, tile, null)],
  ['chest', () => iso.placeChest(map, undefined)],
  ['map', () => iso.heightAt(iso.collectChest(map, tile), tile)],
  ['map', () => encodeMap(undefined)],
  ['map', () => renderMap({ map }, camera)],
  ['tiles', () => iso.paintTerrain(map, tile, 3)],
  ['tiles', () => iso.collectChestsAlong(map, { tiles: [tile] })],
  ['rect', () => iso.selectRect(map, undefined)],
  ['terrain', () => iso.createMap({ width: 5, height: 1, terrain: 'Water' })],
  ['options', () => iso.collectChest(map, tile, true)],
  ['treasureSense', () => iso.collectChest(map, tile, { treasureSense: 'no' })],
  ['tile.x', () => iso.locateTile(map, camera, { x: '1', y: 1 })],
  ['fog', () => renderMap(map, camera, { fog: map })],
  ['fog', () => iso.updateFog(map, [])],
  ['fog', () => iso.brightnessAt(map, tile)],
  ['before', () => iso.diffFogs(map, iso.createFog(map))],
  ['sources[0]', () => iso.updateFog(iso.createFog(map), [null])],
  ['pathfinder', () => iso.findPath(map, tile, tile)],
  [
    'pathfinder',
    () => iso.findPath(JSON.parse(JSON.stringify(iso.createPathfinder(map))), tile, tile),
  ],
  ['routes', () => renderMap(map, camera, { routes: { tiles: [tile] } })],
  ['markers[0].x', () => renderMap(map, camera, { markers: [null] })],
  ['type', () => terrainStyle('Forest')],
])('a bad %s is refused by name (case %#)', (name, call) => {
  expect(call).toThrow(`${name} must `);
});

test.each(['terrain', 'relief', 'blocked'])('a map whose %s was transferred is refused', (grid) => {
  const base = iso.createMap({ width: 9, height: 9 });
  const edited = iso.setCastle(base, tile);
  structuredClone(base, { transfer: [base[grid].buffer] });
  for (const use of [iso.createPathfinder, iso.createOccluders, (it) => iso.terrainAt(it, tile)]) {
    expect(() => use(edited)).toThrow(`transferred to a worker (at ${grid})`);
  }
});
