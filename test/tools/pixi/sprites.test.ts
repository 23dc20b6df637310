import { describe, expect } from 'vitest';
import { test } from './in-page';

test('fog has three brightnesses and soft edges, and hides what stands in it', async (inPage) => {
  const { levels, edge, things } = await inPage(() => {
    const chests = [14, 20, 27].map((x) => ({ x, y: 37 - x, gold: 1 }));
    const map = { ...field, chests };
    const camera = cameraOn({ x: 20, y: 20 }, 0.07);
    const once = iso.updateFog(iso.createFog(map), [{ x: 18, y: 22, radius: 7 }]);
    const fog = iso.updateFog(once, [{ x: 14, y: 26, radius: 5 }]);
    const picture = { texture: striped(['#ff0000']), span: 0.6 };
    const layer = createMapLayer({ map, textures, art: { chest: picture } });
    const places = [14, 20, 27].map((x) => ({ x, y: 40 - x }));
    const sprites = places.map(({ x, y }) => ({ x, y: y + 2, ...picture }));
    const where = (place) => iso.locateTile(map, camera, place);
    const clear = draw(layer, { map, camera });
    const at = draw(layer, { map, camera, fog, sprites });
    const brightness = (place) => Math.round((255 * at(where(place))[1]) / clear(where(place))[1]);
    return {
      levels: places.map(brightness),
      edge: Array.from({ length: 60 }, (_, i) => brightness({ x: 14 + i / 6, y: 26 - i / 6 })),
      things: [...chests, ...sprites].map(where).map(({ x, y }) => at({ x, y: y - 4 })[0]),
    };
  });
  expect(levels).toEqual([255, 115, 0]);
  expect(new Set(edge).size).toBeGreaterThan(15);
  expect(things).toEqual([255, 115, 0, 255, 0, 0]);
});

describe('sprites', () => {
  test('are hidden by a hill in front, also under a filter, and a click agrees', async (inPage) => {
    const seen = await inPage(() => {
      const map = paint(field, { x: 21, y: 21, width: 5, height: 5 }, 'Mountains');
      const camera = cameraOn({ x: 20, y: 20 }, 0.25);
      const layer = createMapLayer({ map, textures });
      const sprites = [{ x: 20, y: 20, texture: striped(['#ff0000'], 64, 320) }];
      const [foot, head] = [
        { x: 160, y: 96 },
        { x: 160, y: 30 },
      ];
      return [[], [new pixi.AlphaFilter()]].map((filters) => {
        layer.filters = filters;
        const at = draw(layer, { map, camera, sprites });
        return [foot, head].map((point) => `${hue(at(point)) === 'r'} ${layer.pick(point).kind}`);
      });
    });
    expect(seen).toEqual(Array(2).fill(['false ground', 'true sprite']));
  });

  test('pass behind and in front of a long building, and behind trees', async (inPage) => {
    const seen = await inPage(() => {
      const wall = { kind: 'wall', x: 16, y: 20, width: 9, height: 1 };
      const map = paint(
        iso.placeBuilding(field, wall),
        { x: 16, y: 24, width: 3, height: 3 },
        'Forest',
      );
      const camera = cameraOn({ x: 20, y: 20 }, 0.12);
      const tall = (color, span) => ({ texture: striped([color], 64, 128), span });
      const art = {
        buildings: { wall: striped(['#0000ff']) },
        scenery: { Forest: { pictures: [tall('#ffff00', 1.5)], density: 1 } },
      };
      const layer = createMapLayer({ map, textures, art });
      const sprites = [
        [23, 19],
        [17, 21],
        [16, 24],
        [19, 27],
      ].map(([x, y]) => ({ x, y, ...tall('#ff0000', 0.3) }));
      const at = draw(layer, { map, camera, sprites });
      return sprites
        .map((it) => iso.locateTile(map, camera, it))
        .map(({ x, y }) => hue(at({ x, y: y - 5 })));
    });
    expect(seen).toEqual(['b', 'r', 'rg', 'r']);
  });

  test('may be many, of many textures, flipped and trimmed', async (inPage) => {
    const seen = await inPage(() => {
      const camera = cameraOn({ x: 20, y: 20 }, 0.25);
      const layer = createMapLayer({ map: field, textures });
      const reds = Array.from({ length: 40 }, (_, i) => striped([`rgb(${200 + i} 0 0)`]));
      const crowd = Array.from({ length: 4000 }, (_, i) => ({
        x: 18 + i / 4000,
        y: 21 + i / 4000,
        texture: reds[Math.floor(i / 100)],
      }));
      const { source, frame } = striped(['#0000ff', null]);
      const trim = new pixi.Rectangle(64, 0, 64, 64);
      const texture = new pixi.Texture({
        source,
        frame,
        trim,
        orig: new pixi.Rectangle(0, 0, 128, 64),
      });
      const at = draw(layer, {
        map: field,
        camera,
        sprites: [...crowd, { x: 20, y: 20, texture, flip: true }],
      });
      const points = [148, 156, 164].map((x) => ({ x, y: 92 }));
      return [
        at({ x: 64, y: 110 })[0],
        ...points.map((it) => `${hue(at(it))} ${layer.pick(it).kind}`),
      ];
    });
    expect(seen).toEqual([239, 'g ground', 'b sprite', 'g ground']);
  });

  test("in our own art, a click on a roof or a chest's lid picks that thing", async (inPage) => {
    const seen = await inPage(() => {
      const built = iso.placeBuilding(field, { kind: 'inn', x: 18, y: 21, width: 2, height: 2 });
      const map = iso.placeChest(built, { x: 22, y: 19, gold: 30 });
      const camera = cameraOn({ x: 20, y: 20 }, 0.3);
      const layer = createMapLayer({ map });
      draw(layer, { map, camera });
      const above = (place, pixels) => {
        const { x, y } = iso.locateTile(map, camera, place);
        return layer.pick({ x, y: y - pixels });
      };
      return [above({ x: 18.5, y: 21.5 }, 58), above(map.chests[0], 16), above(map.chests[0], 40)];
    });
    expect(seen).toMatchObject([
      { kind: 'building', thing: { kind: 'inn' } },
      { kind: 'chest', thing: { gold: 30 }, tile: { x: 22, y: 19 } },
      { kind: 'ground', tile: { x: 21, y: 18 } },
    ]);
  });
});
