import { describe, expect } from 'vitest';
import { test } from './in-page';

describe('the ground', () => {
  test("shows the game's textures, from a sheet too, and blends them at a border", async (inPage) => {
    const row = await inPage(() => {
      const { source } = striped(['#ffffff', '#c80000', '#ffffff'], 96, 32);
      const Desert = new pixi.Texture({ source, frame: new pixi.Rectangle(32, 0, 32, 32) });
      const map = paint(field, { x: 21, y: 0, width: 20, height: 41 }, 'Desert');
      const camera = cameraOn({ x: 20, y: 20 }, 0.2);
      const at = draw(createMapLayer({ map, textures: { ...textures, Desert } }), { map, camera });
      return Array.from({ length: 81 }, (_, i) =>
        at(iso.locateTile(map, camera, { x: 16.5 + i / 10, y: 20 })),
      );
    });
    expect(Math.abs(row[0][1] - 200) + row[0][0]).toBeLessThan(10);
    expect(Math.abs(row[80][0] - 200) + row[80][1]).toBeLessThan(10);
    expect(row.filter(([red, green]) => red > 20 && green > 20).length).toBeGreaterThan(1);
    expect(row.filter(([, , blue]) => blue > 2)).toEqual([]);
  });

  test('has no seam or crack at any zoom, and a frame takes few draw calls', async (inPage) => {
    const frames = await inPage(() => {
      const relief = Array.from({ length: 1e6 }, (_, i) => (Math.imul(i, 0x9e3779b1) >> 25) * 2);
      const map = iso.createMap({ width: 1000, height: 1000, relief });
      const layer = createMapLayer({ map, textures });
      const draws = watch(['drawElements', 'drawArraysInstanced']);
      return [1.3, 0.13, 0.032, 0.011, 0.003].map((zoom) => {
        const scene = { map, camera: cameraOn({ x: 511.6, y: 511.6 }, zoom) };
        draw(layer, scene);
        draws.calls = 0;
        const at = draw(layer, scene);
        let wrong = 0;
        for (let i = 0; i < 320 * 200; i++) wrong += at({ x: i % 320, y: i / 320 })[0] > 0;
        return { wrong, fewCalls: draws.calls > 0 && draws.calls < 4 };
      });
    });
    expect(frames).toEqual(Array(5).fill({ wrong: 0, fewCalls: true }));
  });

  test('does not repeat with its texture', async (inPage) => {
    const share = await inPage(() => {
      const map = iso.createMap({ width: 200, height: 200 });
      const camera = cameraOn({ x: 100, y: 100 }, 1 / 16);
      const Meadow = striped(['#000000', '#ffffff']);
      const at = draw(createMapLayer({ map, textures: { Meadow } }), { map, camera });
      // Four repeats away along each side of the texture.
      const same = Array.from({ length: 6400 }, (_, i) => ({ x: i % 64, y: 2 * (i >> 6) })).filter(
        ({ x, y }) => hue(at({ x, y })) === hue(at({ x: x + 256, y })),
      );
      return same.length / 6400;
    });
    expect(share).toBeLessThan(0.8);
  });

  test('is lit on the slopes that face the sun, and has shores and unbroken roads', async (inPage) => {
    const seen = await inPage(() => {
      const relief = Array.from(
        { length: 41 * 41 },
        (_, i) => 20 * Math.max(4 - Math.abs((i % 41) - 20), 0),
      );
      const ridge = iso.createMap({ width: 41, height: 41, relief });
      const camera = cameraOn({ x: 20, y: 20 }, 0.15);
      const layer = createMapLayer({
        map: ridge,
        textures: { ...textures, Road: striped(['#ff0000']), Water: striped(['#0000c8']) },
      });
      const along = (map, places) => {
        const at = draw(layer, { map, camera });
        return places.map((place) => at(iso.locateTile(map, camera, place)));
      };
      const steps = Array.from({ length: 41 }, (_, i) => 18 + i / 10);
      const road = iso.paintTerrain(
        field,
        iso.selectLine(field, { x: 9, y: 9 }, { x: 30, y: 30 }),
        iso.Terrain.Road,
      );
      const lake = paint(field, { x: 21, y: 0, width: 20, height: 41 }, 'Water');
      return {
        greens: along(
          ridge,
          [18, 14, 22].map((x) => ({ x, y: 20 })),
        ).map(([, green]) => green),
        road: [
          ...new Set(
            along(
              road,
              steps.map((x) => ({ x, y: x })),
            ).map(hue),
          ),
        ],
        shore: along(
          lake,
          steps.map((y) => ({ x: y, y: 20 })),
        ).filter(([red]) => red > 100).length,
      };
    });
    const [sunny, level, shaded] = seen.greens;
    expect(sunny - level).toBeGreaterThan(15);
    expect(level - shaded).toBeGreaterThan(15);
    expect(seen.road).toEqual(['r']);
    expect(seen.shore).toBeGreaterThan(1);
  });

  test('shows in each pixel the tile that pickTile names, cliffs and sky included', async (inPage) => {
    const wrong = await inPage(() => {
      const small = iso.createMap({ width: 15, height: 15 });
      const map = iso.raiseGround(small, iso.selectBrush(small, { x: 2, y: 2 }, 3), 9);
      const camera = cameraOn({ x: 6, y: 6 }, 0.08);
      const at = draw(createMapLayer({ map, textures }), { map, camera });
      const points = Array.from({ length: 6400 }, (_, i) => ({
        x: ((i * 10) % 320) + (i % 7),
        y: Math.floor(i / 32),
      }));
      const isSky = (point) => `${at(point)}` === '255,0,255';
      return points.filter((point) => isSky(point) !== !iso.pickTile(map, camera, point)).length;
    });
    // A pixel whose middle is on an edge may fall either way.
    expect(wrong).toBeLessThan(10);
  });
});

test('a route, a selection and a site show on the ground, and go when they are left out', async (inPage) => {
  const seen = await inPage(() => {
    const map = field;
    const camera = cameraOn({ x: 20, y: 20 }, 0.2);
    const layer = createMapLayer({ map, textures, art: { buildings: { hut: striped([null]) } } });
    const routes = [
      {
        tiles: [
          { x: 20, y: 18 },
          { x: 20, y: 22 },
        ],
        color: '#0000ff',
      },
    ];
    const site = { building: { kind: 'hut', x: 22, y: 20, width: 1, height: 1 }, isAllowed: false };
    return [{ routes, selection: [{ x: 18, y: 20 }], site }, {}].map((extras) => {
      const at = draw(layer, { map, camera, ...extras });
      return [20, 18, 22]
        .map((x) => at(iso.locateTile(map, camera, { x, y: 20 })))
        .map(([red, , blue]) => [red, blue]);
    });
  });
  expect(seen).toEqual([
    [
      [0, 255],
      [71, 71],
      [71, 17],
    ],
    Array(3).fill([0, 0]),
  ]);
});
