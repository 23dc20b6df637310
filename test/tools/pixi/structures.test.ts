import { expect } from 'vitest';
import { test } from './in-page';

test('a wall has no gap, straight or slanting, and a click on it picks its piece', async (inPage) => {
  const seen = await inPage(() =>
    [
      [30, 20],
      [20, 30],
      [30, 10],
      [30, 16],
    ].map(([x, y]) => {
      const to = { x, y };
      const { map, placed } = iso.placeWall(field, { from: { x: 40 - x, y: 40 - y }, to });
      const camera = cameraOn({ x: 20, y: 20 }, 0.2);
      const layer = createMapLayer({ map, textures });
      const at = draw(layer, { map, camera });
      // From the middle of each piece to the next, half way up the wall.
      const points = placed.slice(1).flatMap((it, i) =>
        [0.3, 0.4, 0.5, 0.6, 0.7].map((t) => {
          const place = { x: it.x + t * (placed[i].x - it.x), y: it.y + t * (placed[i].y - it.y) };
          const foot = iso.locateTile(map, camera, place);
          return { x: foot.x, y: foot.y - 13 };
        }),
      );
      const inView = points.filter(({ x, y }) => x >= 0 && x < 320 && y >= 0 && y < 200);
      return {
        isLong: inView.length > 30,
        gaps: inView.filter((it) => at(it)[1] > at(it)[0] + 60 && at(it)[2] < 90).length,
        picks: [...new Set(inView.map((it) => layer.pick(it).thing.kind))],
      };
    }),
  );
  expect(seen).toEqual(Array(4).fill({ isLong: true, gaps: 0, picks: ['wall'] }));
});

test('a gate rises for those who may pass, and for nobody else', async (inPage) => {
  const seen = await inPage(() => {
    const camera = cameraOn({ x: 20, y: 20 }, 0.4);
    const layer = createMapLayer({ map: field, textures });
    const isOpen = (openTo, side, y = 21) => {
      const map = iso.placeBuilding(field, {
        kind: 'gate',
        x: 19,
        y: 20,
        width: 3,
        height: 1,
        openTo,
      });
      const sprites = side ? [{ x: 21, y, side, texture: textures.Desert, span: 0.01 }] : [];
      return hue(draw(layer, { map, camera, sprites })({ x: 160, y: 82 })) === 'g';
    };
    return {
      all: isOpen('all'),
      shut: isOpen([], 'red'),
      alone: isOpen(['red']),
      friend: isOpen(['red'], 'red'),
      farFriend: isOpen(['red'], 'red', 25),
      foe: isOpen(['red'], 'blue'),
    };
  });
  expect(seen).toEqual({
    all: true,
    shut: false,
    alone: false,
    friend: true,
    farFriend: false,
    foe: false,
  });
});

test("every kind of building wears its side's colour", async (inPage) => {
  const shares = await inPage(() => {
    const camera = cameraOn({ x: 19, y: 19 }, 0.25);
    const building = (kind) => ({
      buildings: [{ kind, x: 20, y: 20, width: 2, height: 1, side: 'north' }],
    });
    return [
      ...['house', 'tower', 'wall', 'gate'].map(building),
      { castle: { x: 20, y: 20 } },
      { strongholds: [{ x: 20, y: 20, size: 5, side: 'north' }] },
    ].map((things) => {
      const scene = { map: { ...field, ...things }, camera, castles: ['north'] };
      const [a, b] = ['#ff0000', '#0000ff'].map((north) =>
        draw(createMapLayer({ map: field, textures, sides: { north } }), scene),
      );
      return shareApart(a, b, 100);
    });
  });
  expect(Math.min(...shares)).toBeGreaterThan(0.001);
});

test('a castle gives way to a building on its square', async (inPage) => {
  const { covered, corner } = await inPage(() => {
    const camera = cameraOn({ x: 19, y: 19 }, 0.15);
    const layer = createMapLayer({ map: field, textures });
    const show = (x, side, castle) => {
      const buildings = [{ kind: 'inn', x, y: x, width: side, height: side }];
      return draw(layer, { map: { ...field, buildings, castle }, camera });
    };
    const castle = { x: 20, y: 20 };
    const covered = shareApart(show(18, 5, castle), show(18, 5));
    show(22, 1, castle);
    const pickAt = (x, y) => layer.pick(iso.locateTile(field, camera, { x, y })).kind;
    return { covered, corner: [pickAt(18.5, 18.5), pickAt(22, 18), pickAt(22, 22)] };
  });
  expect(covered).toBe(0);
  expect(corner).toEqual(['castle', 'ground', 'building']);
});
