// Our own art for what shapes a route: cliffs, crags, bridges, fences and blocked tiles.
import { expect } from 'vitest';
import { test } from './in-page';

test('a step is a rock face just where it stops a walker', async (inPage) => {
  const seen = await inPage(() =>
    [1, 2.5].flatMap((maxClimb) => {
      const layer = createMapLayer({
        map: field,
        maxClimb,
        art: { scenery: { Meadow: { pictures: [], density: 0 } } },
      });
      return [maxClimb, maxClimb + 1 / 16].map((rise) => {
        const map = iso.raiseGround(
          field,
          iso.selectRect(field, { x: 0, y: 0, width: 41, height: 20 }),
          rise,
        );
        const camera = cameraOn({ x: 20, y: 19 }, 0.15);
        const at = draw(layer, { map, camera });
        const onStep = Array.from({ length: 50 }, (_, i) =>
          at(iso.locateTile(map, camera, { x: 17.5 + i / 10, y: 19.5 })),
        );
        const walker = iso.createPathfinder(map, { maxClimb });
        return {
          stops: iso.findPath(walker, { x: 20, y: 22 }, { x: 20, y: 17 }) === null,
          isRock: onStep.filter(([red, green]) => red >= green).length > 40,
        };
      });
    }),
  );
  expect(seen).toEqual([false, true, false, true].map((it) => ({ stops: it, isRock: it })));
});

test('a road over water is a level deck, with water under it, that sprites stand on', async (inPage) => {
  const { deck, beneath, feet } = await inPage(() => {
    const river = paint(field, { x: 16, y: 0, width: 9, height: 41 }, 'Water');
    const map = paint(river, { x: 10, y: 20, width: 21, height: 1 }, 'Road');
    const camera = cameraOn({ x: 20, y: 20 }, 0.3);
    const layer = createMapLayer({ map });
    const at = draw(layer, { map, camera });
    // The ground itself dips to the water between the tiles' centers.
    const level = (x, y) => iso.locateTile(field, camera, { x, y });
    const places = [19, 19.5, 20, 20.5];
    const texture = striped(['#ff00ff'], 8, 8);
    return {
      deck: places.map((x) => at(level(x, 19.8))).map(([red, , blue]) => red > blue),
      beneath: [19.2, 20.2].map((x) => at(level(x + 0.3, 20.8))).map(([red, , blue]) => blue > red),
      feet: places.map((x) => {
        draw(layer, { map, camera, sprites: [{ x, y: 20, texture, span: 0.1 }] });
        const foot = level(x, 20);
        return layer.pick({ x: foot.x, y: foot.y - 3 }).kind;
      }),
    };
  });
  expect(deck).toEqual([true, true, true, true]);
  expect(beneath).toEqual([true, true]);
  expect(feet).toEqual(Array(4).fill('sprite'));
});

test('crags cover no road and hide no sprite', async (inPage) => {
  const { craggy, road, hidden } = await inPage(() => {
    const range = paint(field, { x: 0, y: 0, width: 41, height: 41 }, 'Mountains');
    const pass = iso.selectRect(range, { x: 0, y: 18, width: 41, height: 3 });
    const map = iso.paintTerrain(range, pass, iso.Terrain.Road, { keepHeight: true });
    const camera = cameraOn({ x: 19, y: 19 }, 0.05);
    const layer = createMapLayer({ map });
    const bare = createMapLayer({
      map,
      art: { scenery: { Mountains: { pictures: [], density: 0 } } },
    });
    const [rocky, plain] = [layer, bare].map((it) => draw(it, { map, camera }));
    const on = (x, y) => iso.locateTile(map, camera, { x, y });
    const texture = striped(['#ff00ff'], 8, 8);
    const sprites = Array.from({ length: 64 }, (_, i) => ({
      x: 14 + 2 * (i % 8),
      y: 22 + 2 * (i >> 3),
      texture,
      span: 0.4,
    }));
    const peopled = draw(layer, { map, camera, sprites });
    return {
      craggy: shareApart(rocky, plain, 20),
      road: Array.from({ length: 30 }, (_, i) => on(5 + i, 19)).filter(
        (it) => `${rocky(it)}` !== `${plain(it)}`,
      ).length,
      hidden: sprites
        .map(({ x, y }) => on(x, y))
        .filter(({ x, y }) => peopled({ x, y: y - 2 })[1] > 20).length,
    };
  });
  expect(craggy).toBeGreaterThan(0.15);
  expect({ road, hidden }).toEqual({ road: 0, hidden: 0 });
});

test('each edit shows, and ends as a fresh picture', async (inPage) => {
  const seen = await inPage(() => {
    const tile = (x, y) => ({ x, y, width: 1, height: 1 });
    const hut = { kind: 'hut', ...tile(18, 28) };
    let map = paint(
      paint(field, { x: 0, y: 0, width: 19, height: 41 }, 'Mountains'),
      { x: 22, y: 12, width: 5, height: 11 },
      'Water',
    );
    const camera = cameraOn({ x: 18, y: 18 }, 0.07);
    const layer = createMapLayer({ map });
    let last = draw(layer, { map, camera });
    const steps = [20, 21, 22].map((x) => ({ from: { x, y: 25 }, to: { x, y: 26 } }));
    return [
      (it) => paint(it, { x: 21, y: 16, width: 7, height: 1 }, 'Road'),
      (it) => iso.raiseGround(it, [{ x: 24, y: 16 }], 1),
      (it) => paint(it, { x: 22, y: 17, width: 5, height: 1 }, 'Meadow'),
      (it) => iso.closeSteps(it, steps),
      (it) =>
        iso.closeSteps(
          it,
          steps.map(({ from, to }) => ({ from: to, to: from })),
        ),
      (it) => iso.setBlocked(it, [{ x: 14, y: 15 }, hut], true),
      (it) => ({ ...it, buildings: [hut] }),
      (it) => paint(it, { x: 15, y: 0, width: 1, height: 41 }, 'Road'),
    ].map((edit) => {
      map = edit(map);
      const [before, now] = [last, draw(layer, { map, camera })];
      const fresh = createMapLayer({ map });
      const apart = shareApart(now, draw(fresh, { map, camera }), 2);
      fresh.destroy();
      last = now;
      return { shows: shareApart(before, now, 20) > 0.0002, apart };
    });
  });
  expect(seen).toEqual(Array(8).fill({ shows: true, apart: 0 }));
});

test("a blocked tile has the game's picture or none, and never under a building", async (inPage) => {
  const seen = await inPage(() => {
    const camera = cameraOn({ x: 20, y: 20 }, 0.3);
    const bare = iso.setBlocked(field, [{ x: 20, y: 20 }], true);
    const built = iso.placeBuilding(field, { kind: 'hut', x: 20, y: 20, width: 1, height: 1 });
    const show = (map, blocked) => {
      const art = { blocked, buildings: { hut: striped([null]) } };
      return hue(draw(createMapLayer({ map, textures, art }), { map, camera })({ x: 160, y: 92 }));
    };
    const red = [striped(['#ff0000'])];
    return [show(bare, red), show(bare, []), show(built, red)];
  });
  expect(seen).toEqual(['r', 'g', 'g']);
});
