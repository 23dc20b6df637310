import { expect } from 'vitest';
import { test } from './in-page';

test('a unit plays the animation of its state, facing the way that it goes', async (inPage) => {
  const seen = await inPage(() => {
    const one = (...colors) => [striped(colors, 256, 128)];
    const walking = { e: one('#ff0000', '#0000ff'), s: one('#ffff00'), n: one('#00ffff') };
    const animations = { idle: one('#ffffff'), walking, attacking: one('#ff00ff') };
    const options = { textures, units: { pawn: { animations } } };
    function after(order, seconds, other = { side: 'enemy' }, animate = undefined) {
      const units = [pawn(20, 20), pawn(26, 20, other)];
      const start = iso.createGame({ map: field, units });
      const sent = {
        ...start,
        units: iso.sendUnits(start.units, order ? [{ unit: 0, ...order }] : []),
      };
      const { game } = iso.advanceGame(sent, { seconds });
      const camera = cameraOn(iso.unitPosition(game.units, 0), 0.25);
      const at = draw(createGameView({ game, ...options, animate }), { game, camera });
      return [145, 175].map((x) => hue(at({ x, y: 85 }))).join(' ');
    }
    const towards = (dx, dy) => after({ to: { x: 20 + dx, y: 20 + dy } }, 1);
    return {
      idle: after(null, 1),
      walking: [towards(9, -9), towards(-9, 9), towards(9, 9), towards(-9, -9)],
      atFoe: after({ follow: 1, range: 3 }, 4),
      atFriend: after({ follow: 1, range: 3 }, 4, {}),
      chosen: after(null, 1, {}, () => 'attacking'),
    };
  });
  expect(seen).toEqual({
    idle: 'rgb rgb',
    walking: ['r b', 'b r', 'rg rg', 'gb gb'],
    atFoe: 'rb rb',
    atFriend: 'rgb rgb',
    chosen: 'rb rb',
  });
});

test("units wear their side's colour, in the game's art and in ours", async (inPage) => {
  const seen = await inPage(() => {
    const art = {
      animations: { idle: [striped(['#ff00ff', '#ffffff'], 256, 128)] },
      hasSideColor: true,
    };
    const sides = { north: '#ff0000', south: '#0000ff' };
    return Object.keys(sides).map((side) => {
      const game = iso.createGame({ map: field, units: [pawn(20, 20, { side })] });
      const scene = { game, side, camera: cameraOn({ x: 20, y: 20 }, 0.5) };
      const own = draw(createGameView({ game, textures, sides, units: { pawn: art } }), scene);
      const ours = draw(createGameView({ game, textures, sides }), scene);
      const cloth = Array.from({ length: 6000 }, (_, i) =>
        hue(ours({ x: 130 + (i % 60), y: i / 60 })),
      );
      const count = (it) => cloth.filter((other) => other === it).length;
      return [
        hue(own({ x: 140, y: 80 })),
        hue(own({ x: 180, y: 80 })),
        count('r') > count('b') ? 'r' : 'b',
      ];
    });
  });
  expect(seen).toEqual([
    ['r', 'rgb', 'r'],
    ['b', 'rgb', 'b'],
  ]);
});

test('behind a building or a tree a unit is a silhouette, with its ring hidden and its bar above', async (inPage) => {
  const seen = await inPage(() => {
    const screen = { texture: striped(['#000000']), span: 4 };
    const art = {
      buildings: { hut: screen },
      scenery: { Desert: { pictures: [screen], density: 1 } },
    };
    const hut = { kind: 'hut', x: 21, y: 21, width: 1, height: 1 };
    const maps = [field, iso.placeBuilding(field, hut), paint(field, hut, 'Desert')];
    const units = { pawn: { animations: { idle: [striped(['#ffffff'])] }, hasSideColor: true } };
    const camera = cameraOn({ x: 20, y: 20 }, 0.4);
    return maps.map((map) => {
      const game = iso.createGame({ map, units: [pawn(20, 20)], numbers: { health: 9 } });
      const view = createGameView({ game, textures, art, units, sides: { player: '#ff0000' } });
      const at = draw(view, { game, camera, selected: [0] });
      const ring = [182, 183, 184, 185].some((x) => at({ x, y: 100 })[2] > 200);
      return [
        hue(at({ x: 160, y: 88 })),
        ring,
        at({ x: 160, y: 69 })[1] > 150 && at({ x: 160, y: 69 })[2] > 40,
      ];
    });
  });
  expect(seen).toEqual([
    ['rgb', true, true],
    ['r', false, true],
    ['r', false, true],
  ]);
});

test('a flier is drawn over a building that it is behind, and its shadow on the ground', async (inPage) => {
  const seen = await inPage(() => {
    const hut = { kind: 'hut', x: 21, y: 21, width: 2, height: 2 };
    const art = { buildings: { hut: striped(['#000000'], 64, 128) } };
    const units = {
      pawn: { animations: { idle: [striped(['#ffffff'], 128, 128)] }, hasSideColor: true },
    };
    return [field, iso.placeBuilding(field, hut)].map((map) => {
      const moves = { flier: { flies: true } };
      const game = iso.createGame({ map, moves, units: [pawn(20, 20, { moves: 'flier' })] });
      const at = draw(createGameView({ game, textures, art, units }), {
        game,
        camera: cameraOn({ x: 20, y: 20 }, 0.2),
      });
      return {
        body: at({ x: 160, y: 32 }),
        shade: at({ x: 164, y: 100 })[1] / at({ x: 260, y: 100 })[1],
      };
    });
  });
  expect(seen.map((it) => it.body)).toEqual(Array(2).fill([255, 255, 255]));
  expect(seen[0].shade).toBeLessThan(0.85);
});

test('what a side has not seen changes no pixel of the view or the minimap', async (inPage) => {
  const apart = await inPage(() => {
    const start = iso.createGame({ map: field, units: [pawn(26, 14, { speed: 9 })] });
    const walk = (game, to) => ({ ...game, units: iso.sendUnits(game.units, [{ unit: 0, to }]) });
    const { game } = iso.advanceGame(walk(start, { x: 14, y: 26 }), { seconds: 3 });
    const hut = { kind: 'hut', x: 26, y: 14, width: 2, height: 2, side: 'enemy' };
    const secret = {
      ...game,
      map: paint(iso.placeBuilding(game.map, hut), { x: 22, y: 12, width: 3, height: 3 }, 'Desert'),
      units: iso.addUnits(game.units, [pawn(24, 17, { side: 'enemy' })]),
    };
    const camera = cameraOn({ x: 20, y: 20 }, 0.05);
    return ['player', null].flatMap((side) =>
      [() => createGameView({ game, textures }), createMinimap].map((create) => {
        const [a, b] = [game, secret].map((it) =>
          draw(Object.assign(create(), { isSharp: () => true }), { game: it, camera, side }),
        );
        return shareApart(a, b) > 0;
      }),
    );
  });
  expect(apart).toEqual([false, false, true, true]);
});

test('a hurt unit that is removed falls and fades, and one that is whole is just gone', async (inPage) => {
  const seen = await inPage(() => {
    const animations = { idle: [striped(['#ffffff'])], dying: [striped(['#ff0000'])] };
    return [5, 9].map((health) => {
      const game = iso.createGame({
        map: field,
        units: [pawn(20, 20, { health }), pawn(24, 24)],
        numbers: { health: 9 },
      });
      const view = createGameView({ game, textures, units: { pawn: { animations } } });
      const camera = cameraOn({ x: 20, y: 20 }, 0.4);
      let now = game;
      return [0, 1, 2, 3, 4, 5, 6].map(() => {
        const color = hue(draw(view, { game: now, camera })({ x: 160, y: 88 }));
        const units = now.units.ids[0] === 0 ? iso.removeUnits(now.units, [0]) : now.units;
        now = iso.advanceGame({ ...now, units }, { seconds: 1.5 }).game;
        return color;
      });
    });
  });
  expect(seen).toEqual([
    ['rgb', 'r', 'r', 'r', 'g', 'g', 'g'],
    ['rgb', 'g', 'g', 'g', 'g', 'g', 'g'],
  ]);
});

test('more kinds than one call has textures for are all drawn, and again after a lost context', async (inPage) => {
  const seen = await inPage(async () => {
    const reds = Array.from({ length: 15 }, (_, i) => 100 + 10 * i);
    const art = (red) => ({ animations: { idle: [striped([`rgb(${red} 0 0)`], 128, 128)] } });
    const units = Object.fromEntries(reds.map((red) => [red, art(red)]));
    const places = reds.map((red, i) => pawn(16.5 + i / 2, 23.5 - i / 2, { kind: `${red}` }));
    const game = iso.createGame({ map: field, units: places });
    const [view, camera] = [
      createGameView({ game, textures, units }),
      cameraOn({ x: 20, y: 20 }, 0.15),
    ];
    const read = (at) =>
      places.map((it) => at({ x: iso.locateTile(field, camera, it).x, y: 90 })[0]);
    const before = read(draw(view, { game, camera }));
    await withContextLost(() => view.update({ game, camera }));
    return { reds, before, after: read(draw(view, { game, camera })) };
  });
  expect(seen.before).toEqual(seen.reds);
  expect(seen.after).toEqual(seen.reds);
});
