import {
  brightnessAt,
  createCamera,
  createMap,
  heightAt,
  locateTile,
  panCamera,
  pickTile,
  Terrain,
  tilesInView,
} from '@x/iso-map';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pixelsOf, scenes } from './scenes';

const tilesOf = ({ count, x, y }) =>
  Array.from({ length: count }, (_, i) => ({ x: x[i], y: y[i] }));
const map = createMap({ width: 200, height: 200 });
const camera = createCamera({ width: 1280, height: 720, center: { x: 100, y: 100 } });

test('every tile that shows in any pixel is listed once, from back to front', () => {
  fc.assert(
    fc.property(scenes, ({ map, camera }) => {
      const tiles = tilesOf(tilesInView(map, camera));
      const listed = new Set(tiles.map(({ x, y }) => `${x},${y}`));
      const seen = pixelsOf(camera).map((pixel) => pickTile(map, camera, pixel));
      expect(seen.filter((tile) => tile && !listed.has(`${tile.x},${tile.y}`))).toEqual([]);
      expect(listed.size).toBe(tiles.length);
      expect(tiles).toEqual(tiles.toSorted((a, b) => a.x + a.y - (b.x + b.y)));
    }),
    { numRuns: 60 },
  );
});

test('each tile comes with its place, height, terrain and brightness', () => {
  fc.assert(
    fc.property(scenes, ({ map, camera, fog }) => {
      const list = tilesInView(map, camera, { fog });
      for (const [i, tile] of tilesOf(list).entries()) {
        const { x, y } = locateTile(map, camera, tile);
        const measures = [x, y, heightAt(map, tile)].map(Math.fround);
        expect([list.viewportX[i], list.viewportY[i], list.height[i]]).toEqual(measures);
        expect(list.terrain[i]).toBe(tile.y * map.width + tile.x);
        expect(list.brightness[i]).toBe(fog ? brightnessAt(fog, tile) : 255);
      }
    }),
    { numRuns: 30 },
  );
});

test('a mountain below the viewport is listed if it reaches in, and a meadow there is not', () => {
  const below = { x: 104, y: 104 };
  const mountains = createMap({ width: 200, height: 200, terrain: Terrain.Mountains });
  expect(tilesOf(tilesInView(mountains, camera))).toContainEqual(below);
  expect(tilesOf(tilesInView(map, camera))).not.toContainEqual(below);
  expect(tilesOf(tilesInView(map, camera, { margin: 100 }))).toContainEqual(below);
});

test('the list follows the viewport, not the map', () => {
  const large = createMap({ width: 3163, height: 3163 });
  expect(tilesInView(large, camera)).toEqual(tilesInView(map, camera));
  expect(tilesInView(large, camera).x.length).toBeLessThan(160);
  for (const [x, y] of [
    [1e12, 0],
    [-1e12, 0],
    [0, 1e12],
    [0, -1e12],
  ]) {
    expect(tilesInView(map, panCamera(camera, { x, y })).count).toBe(0);
  }
});

test('an earlier list is reused while it is long enough', () => {
  const out = tilesInView(map, { ...camera, zoom: 0.5 });
  const nearer = tilesInView(map, camera, { out });
  expect(nearer.x).toBe(out.x);
  expect(tilesOf(nearer)).toEqual(tilesOf(tilesInView(map, camera)));
  const far = { ...camera, zoom: 0.2 };
  expect(tilesOf(tilesInView(map, far, { out }))).toEqual(tilesOf(tilesInView(map, far)));
});

test('a negative margin is refused', () => {
  expect(() => tilesInView(map, camera, { margin: -1 })).toThrow(/margin/);
});
