// What the layer does before it meets a GPU. Its pixels are tested in test/tools/pixi.
import {
  createCamera,
  createFog,
  createMap,
  locateTile,
  placeBuilding,
  placeWall,
  updateFog,
} from '@x/iso-map';
import { describe, expect, test, vi } from 'vitest';

// PixiJS looks at the browser's name as it loads, and Node 20 has none.
vi.stubGlobal('navigator', { userAgent: '' });
const { createMapLayer } = await import('@x/iso-map-pixi');
const { Container, EventBoundary, Texture } = await import('pixi.js');
await import('pixi.js/events');

const map = createMap({ width: 41, height: 41 });
const camera = createCamera({ width: 320, height: 200, center: { x: 20, y: 20 }, zoom: 0.2 });
const texture = Texture.WHITE;

describe('a mistake is named by the call that makes it', () => {
  test.each([
    [map, 'options has no "width"'],
    [undefined, 'map must be a map'],
    [{ map, textures: { meadow: texture } }, 'textures names "meadow"'],
    [{ map, textures: { Meadow: 'grass.png' } }, 'textures.Meadow must be a loaded PixiJS texture'],
    [{ map, art: { chest: { texture, span: -1 } } }, 'art.chest.span must be'],
    [{ map, maxClimb: -1 }, 'maxClimb must be'],
    [{ map, art: { blocked: texture } }, 'art.blocked must be an array'],
    [{ map, sides: { north: 'navy' } }, 'sides.north must be a colour'],
    [{ map, theme: { route: 'red' } }, 'theme.route must be a colour'],
  ])('in the options: %#', (options, message) => {
    expect(() => createMapLayer(options)).toThrow(message);
  });

  test.each([
    [{ camera: undefined }, /^camera/],
    [{ units: [] }, 'scene has no "units"'],
    [{ fog: createFog({ width: 9, height: 9 }) }, 'fog must be 41 × 41 like the map'],
    [
      {
        sprites: [
          { x: 1, y: 1, texture },
          { x: 1, y: 1 },
        ],
      },
      'sprites[1].texture must be a loaded PixiJS texture',
    ],
    [
      { routes: [{ tiles: [{ x: 1, y: 1 }, null] }] },
      'routes[0].tiles[1].x must be a finite number',
    ],
    [{ selection: [{ x: 99, y: 1 }] }, 'selection[0].x must be a finite number from -0.5 to 40.5'],
    [{ selection: { x: 1, y: 1, width: 0, height: 1 } }, 'selection.width must be'],
  ])('in a scene, and the last one stays: %#', (mistake, message) => {
    const layer = createMapLayer({ map });
    layer.update({ map, camera });
    expect(() => layer.update({ map, camera, ...mistake })).toThrow(message);
    expect(layer.pick({ x: 160, y: 100 }).tile).toEqual({ x: 20, y: 20 });
  });
});

test('with an event mode, the whole viewport takes pointer events', () => {
  const layer = Object.assign(createMapLayer({ map }), { eventMode: 'static' });
  const boundary = new EventBoundary(new Container({ children: [layer] }));
  expect(boundary.hitTest(5, 5)).toBeFalsy();
  layer.update({ map, camera });
  expect([5, 319, 321].map((x) => boundary.hitTest(x, 5) === layer)).toEqual([true, true, false]);
});

test.each([0.2, 0.01])('a click finds explored ground and no other, at zoom %d', (zoom) => {
  const fog = updateFog(createFog(map), [{ x: 20, y: 20, radius: 6 }]);
  const layer = createMapLayer({ map });
  layer.update({ map, camera: { ...camera, zoom }, fog });
  const [seen, unknown] = [22, 30].map((x) =>
    layer.pick(locateTile(map, { ...camera, zoom }, { x, y: 20 })),
  );
  expect(seen.kind).toBe('ground');
  expect(Math.hypot(seen.tile.x - 22, seen.tile.y - 20)).toBeLessThanOrEqual(1);
  expect(unknown).toBeNull();
});

describe('lines on the ground', () => {
  const boundsOf = (layer) => layer.children.find((it) => it.context).bounds.clone();

  test('follow a list that is edited in place', () => {
    const layer = createMapLayer({ map });
    const scene = { map, camera, selection: [{ x: 20, y: 20 }] };
    layer.update(scene);
    const before = boundsOf(layer);
    scene.selection[0].x++;
    layer.update(scene);
    expect(boundsOf(layer).x - before.x).toBeCloseTo(128 * camera.zoom);
  });

  test("stop at the map's edge, which a site may hang over", () => {
    const layer = createMapLayer({ map, art: { buildings: { hut: texture } } });
    const hut = { kind: 'hut', x: 0, y: 0, width: 1, height: 1 };
    const [within, over] = [hut, { ...hut, x: -1, width: 2 }].map((building) => {
      layer.update({ map: placeBuilding(map, hut), camera, site: { building, isAllowed: false } });
      return boundsOf(layer);
    });
    expect(over).toEqual(within);
  });
});

test('it is not sharp until a scene is drawn, and refuses one once destroyed', () => {
  const layer = createMapLayer({ map });
  layer.update({ map, camera });
  expect(layer.isSharp()).toBe(false);
  layer.destroy();
  expect(() => layer.update({ map, camera })).toThrow('has been destroyed');
});

test("a game's own walls and gates are told how they join, and how far they are open", () => {
  const gate = { kind: 'gate', x: 20, y: 20, width: 2, height: 1, openTo: ['red'] };
  const { map: walled } = placeWall(placeBuilding(map, gate), {
    from: { x: 19, y: 20 },
    to: { x: 19, y: 18 },
  });
  const states = {};
  const choose = ({ x, y }, state) => {
    states[`${x} ${y}`] = state;
    return texture;
  };
  const layer = createMapLayer({ map, art: { buildings: { wall: choose, gate: choose } } });
  layer.update({ map: walled, camera, sprites: [{ x: 20, y: 21.9, texture, side: 'red' }] });
  expect(states).toEqual({
    '19 18': { joins: 2, opening: 0 },
    '19 19': { joins: 2 + 8, opening: 0 },
    '19 20': { joins: 1 + 8, opening: 0 },
    '20 20': { joins: 4, opening: expect.closeTo(0.5) },
  });
  const forgetful = createMapLayer({ map, art: { buildings: { gate: () => {} } } });
  expect(() => forgetful.update({ map: placeBuilding(map, gate), camera })).toThrow(
    'the result of art.buildings.gate',
  );
});
