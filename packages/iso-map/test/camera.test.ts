import {
  clampCamera,
  createCamera,
  createMap,
  fitCamera,
  panCamera,
  pickTile,
  screenToTile,
  screenToViewport,
  tileToScreen,
  viewportToScreen,
  zoomCamera,
} from '@x/iso-map';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, pixelsOf, scenes } from './scenes';

const map = createMap({ width: 300, height: 100 });
const camera = createCamera({ width: 800, height: 600, center: { x: 40, y: 30 }, zoom: 0.5 });
const near = ({ x, y }) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });

test('the centre tile is in the middle of the viewport, and the zoom scales what is around it', () => {
  expect(screenToViewport(camera, tileToScreen({ x: 40, y: 30 }))).toEqual({ x: 400, y: 300 });
  expect(screenToViewport(camera, tileToScreen({ x: 41, y: 30 }))).toEqual({ x: 464, y: 332 });
  expect(viewportToScreen(camera, { x: 464, y: 332 })).toEqual(tileToScreen({ x: 41, y: 30 }));
});

test('panning moves the picture by viewport pixels', () => {
  expect(screenToViewport(panCamera(camera, { x: 10, y: -20 }), camera)).toEqual({
    x: 390,
    y: 320,
  });
});

test('zooming holds the given point still, or else the middle', () => {
  const points = fc.record({ x: between(0, 800), y: between(0, 600) });
  fc.assert(
    fc.property(points, between(0.01, 50), (point, factor) => {
      const zoomed = zoomCamera(camera, factor, point);
      expect(zoomed.zoom).toBe(0.5 * factor);
      expect(viewportToScreen(zoomed, point)).toEqual(near(viewportToScreen(camera, point)));
    }),
  );
  expect(zoomCamera(camera, 2)).toEqual({ ...camera, zoom: 1 });
});

test('a fitted map is cut off nowhere, however high its mountains', () => {
  fc.assert(
    fc.property(scenes, ({ map, camera }) => {
      const fitted = fitCamera(camera, map);
      const around = pixelsOf({ width: 55, height: 42 })
        .map(({ x, y }) => ({ x: x - 1, y: y - 1 }))
        .filter(({ x, y }) => x < 0 || y < 0 || x === 53 || y === 40);
      expect(around.filter((pixel) => pickTile(map, fitted, pixel))).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test('a fitted map reaches from side to side', () => {
  const fitted = fitCamera(camera, map);
  expect(screenToViewport(fitted, { x: -100 * 128, y: 0 }).x).toBeCloseTo(0);
  expect(screenToViewport(fitted, { x: 300 * 128, y: 0 }).x).toBeCloseTo(800);
});

test('clamping leaves a good camera alone and brings a lost one back', () => {
  expect(clampCamera(camera, map)).toEqual(camera);
  const lost = createCamera({ width: 800, height: 600, center: { x: -90, y: 50 }, zoom: 7 });
  expect(screenToTile(clampCamera(lost, map))).toEqual({ x: 0, y: 50 });
  expect(clampCamera(lost, map).zoom).toBe(1);
  expect(clampCamera(lost, map, { maxZoom: 2 }).zoom).toBe(2);
  expect(clampCamera(camera, map, { minZoom: 3 }).zoom).toBe(3);
  expect(clampCamera({ ...camera, zoom: 1e-6 }, map).zoom).toBe(fitCamera(camera, map).zoom);
});

test('bad arguments are named', () => {
  expect(() => createCamera({ width: 10.5, height: 10 })).toThrow(/^width/);
  expect(() => createCamera({ width: 10, height: 10, zoom: 0 })).toThrow(/^zoom/);
  expect(() => panCamera(camera, { x: Number.NaN, y: 0 })).toThrow(/by\.x/);
  expect(() => zoomCamera(camera, 0)).toThrow(/factor/);
  expect(() => fitCamera({ ...camera, height: -1 }, map)).toThrow(/camera\.height/);
  expect(() => clampCamera(camera, map, { minZoom: 2, maxZoom: 1 })).toThrow(/minZoom/);
});
