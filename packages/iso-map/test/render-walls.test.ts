import {
  createCamera,
  createFog,
  createMap,
  locateTile,
  placeBuilding,
  placeWall,
  selectLine,
  setBlocked,
  setCastle,
  updateFog,
} from '@x/iso-map';
import { renderMap, renderMinimap } from '@x/iso-map/render';
import { describe, expect, test } from 'vitest';
import { colorAt } from './scenes';

const bytesOf = ({ data }) => Buffer.from(data.buffer);
const meadow = createMap({ width: 21, height: 21 });
const center = { x: 10, y: 10 };
const camera = createCamera({ width: 400, height: 240, center, zoom: 0.1 });
const gate = { kind: 'gate', ...center, width: 1, height: 1, openTo: ['red'] };
const blocked = setBlocked(meadow, [center], true);
const walled = placeWall(meadow, { from: center, to: center }).map;

describe.each([
  ['a view', (map, fog) => renderMap(map, camera, { fog }), locateTile(meadow, camera, center)],
  ['the minimap', (map, fog) => renderMinimap(map, { fog, width: 210 }), { x: 105, y: 105 }],
])('%s', (_, draw, pixel) => {
  test('shows a blocked tile as it does a wall, and a gate in another colour', () => {
    expect(Buffer.compare(bytesOf(draw(blocked)), bytesOf(draw(walled)))).toBe(0);
    const colors = [meadow, walled, placeBuilding(meadow, gate)].map((map) =>
      String(colorAt(draw(map), pixel)),
    );
    expect(new Set(colors).size).toBe(3);
  });

  test('hides an unexplored blocked tile', () => {
    const fog = updateFog(createFog(meadow), [{ x: 7, y: 10, radius: 2 }]);
    expect(Buffer.compare(bytesOf(draw(blocked, fog)), bytesOf(draw(meadow, fog)))).toBe(0);
  });
});

test('a small minimap shows a thin wall with no gaps', () => {
  const large = createMap({ width: 400, height: 400 });
  const wall = setBlocked(large, selectLine(large, { x: 203, y: 0 }, { x: 203, y: 399 }), true);
  const [before, after] = [large, wall].map((map) => renderMinimap(map, { width: 40 }));
  for (let y = 0; y < 40; y++) {
    expect(colorAt(after, { x: 20, y })).not.toEqual(colorAt(before, { x: 20, y }));
  }
});

test('a solid castle has no wall where units can walk', () => {
  const open = setCastle(meadow, center);
  const solid = setCastle({ ...meadow, solidLandmarks: true }, center);
  const outerWall = locateTile(meadow, camera, { x: 15, y: 12 });
  const [grass, ...others] = [meadow, open, solid].map((map) =>
    String(colorAt(renderMap(map, camera), outerWall)),
  );
  expect(others.map((color) => color === grass)).toEqual([false, true]);
});
