import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../page';
import { Gid, level, tileLayer } from './tiled-art';
import { withLevel } from './tiled-page';

const meadow = tileLayer(() => Gid.grass);

test.each([
  ['tile', tileLayer((x, y) => (x === 5 && y === 5 ? Gid.tree : 0))],
  ['object', '<objectgroup><object template="art/tree.tx" x="186" y="178"/></objectgroup>'],
])('a tall %s hides who is behind it, and lies in the fog of its foot', async (_, tree) => {
  const seen = await withLevel(level(meadow + tree), async () => {
    const { map, tiled, art } = await loadTiled('level.tmx');
    const camera = iso.createCamera({
      width: 320,
      height: 200,
      center: { x: 5, y: 5 },
      zoom: 1,
      projection: art.projection,
    });
    const layer = createMapLayer({ map, tiled });
    const crown = { x: 160, y: 50 };
    const texture = striped(['#0000ff'], 30, 100);
    const withUnit = (at) =>
      hue(draw(layer, { map, camera, sprites: [{ x: at, y: at, texture }] })(crown));
    const look = (fog, at, radius = 2) => iso.updateFog(fog, [{ x: at, y: at, radius }]);
    const inFog = (fog) => draw(layer, { map, camera, fog })(crown);
    const none = iso.createFog(map);
    return {
      units: [4, 6].map(withUnit),
      fromBehind: hue(inFog(look(none, 3))),
      brightness: [look(none, 9, 8), look(look(none, 9, 8), 2)].map(
        (fog) => inFog(fog)[0] / inFog()[0],
      ),
    };
  });
  expect(seen).toEqual({
    units: ['rg', 'b'],
    fromBehind: 'g',
    brightness: [expect.closeTo(1, 0.8), expect.closeTo(115 / 255, 1)],
  });
});

const only = (gid) => tileLayer((x, y) => (x === 5 && y === 5 ? gid : 0));
const house = `<objectgroup><object gid="${Gid.house}" x="224" y="224"/></objectgroup>`;

// A blue unit stands at a place, and a pixel so far above its feet is read.
test.each([
  ['blocks of ground', 'in front of', tileLayer(() => Gid.block), [5, 5], 4],
  [
    'a block on blocks',
    'behind',
    tileLayer(() => Gid.block) + only(Gid.block).replace('>', ' offsety="-32">'),
    [4, 4],
    4,
  ],
  ['a low wall', 'behind', meadow + only(Gid.kerb), [4.4, 4.4], 3],
  ['the side of a house', 'in front of', meadow + house, [4, 7], 30],
  ['the back of a house', 'behind', meadow + house, [3, 5], 10],
])('beside %s, a unit is drawn %s the art', async (_, wanted, layers, [x, y], above) => {
  const seen = await withLevel(
    level(layers),
    async ({ x, y, above }) => {
      const { map, tiled, art } = await loadTiled('level.tmx');
      const camera = {
        ...cameraOn({ x, y }, 1),
        projection: art.projection,
        ...iso.tileToScreen({ x, y }, art.projection),
      };
      const sprites = [{ x, y, texture: striped(['#0000ff'], 20, 60) }];
      const at = draw(createMapLayer({ map, tiled }), { map, camera, sprites });
      return hue(at({ x: 160, y: 100 - above }));
    },
    { x, y, above },
  );
  expect(seen === 'b' ? 'in front of' : 'behind').toBe(wanted);
});

test("our pictures never cover the designer's, and a click goes by what shows", async () => {
  const things = `<objectgroup><object type="Start" x="112" y="176"><point/></object>
    <object gid="${Gid.tree}" type="Castle" x="186" y="178"/></objectgroup>`;
  const seen = await withLevel(level(meadow + things), async () => {
    const { map, tiled, art } = await loadTiled('level.tmx');
    const view = { width: 320, height: 200, zoom: 1, projection: art.projection };
    const camera = iso.createCamera({ ...view, center: { x: 5, y: 5 } });
    const start = iso.locateTile(map, camera, map.starts[0]);
    const layer = createMapLayer({ map, tiled });
    const withArt = createMapLayer({ map, tiled, art: { castle: striped(['#ff0000']) } });
    return {
      start: [layer, withArt].map((it) => hue(draw(it, { map, camera })(start))),
      picked: [{ x: 160, y: 50 }, { x: 215, y: 100 }, start].map((at) => layer.pick(at).kind),
    };
  });
  expect(seen).toEqual({ start: ['g', 'r'], picked: ['castle', 'ground', 'ground'] });
});

test("a designer's house gives way to what is built in its place", async () => {
  const seen = await withLevel(
    level(meadow + house.replace('gid', 'type="Building" gid')),
    async () => {
      const { map, tiled } = await loadTiled('level.tmx');
      const layer = createMapLayer({
        map,
        tiled,
        art: { buildings: { mill: striped(['#0000ff']) } },
      });
      const [old] = map.buildings;
      const razed = iso.removeBuilding(map, old);
      const rebuilt = iso.placeBuilding(razed, { ...old, kind: 'mill' });
      const camera = cameraOn({ x: 5, y: 5 }, 0.25);
      return [map, razed, rebuilt].map((it) =>
        hue(draw(layer, { map: it, camera })({ x: 160, y: 96 })),
      );
    },
  );
  expect(seen).toEqual(['rg', 'g', 'b']);
});

test("terrain that is painted in play takes the designer's tiles, and a chest that is taken goes", async () => {
  const chest = `<objectgroup><object gid="${Gid.chest}" type="Chest" x="116" y="112" width="24" height="20"/></objectgroup>`;
  const seen = await withLevel(level(meadow + chest), async () => {
    const { map: first, tiled, art } = await loadTiled('level.tmx');
    const camera = iso.createCamera({
      width: 320,
      height: 200,
      center: { x: 5, y: 5 },
      zoom: 1,
      projection: art.projection,
    });
    const layer = createMapLayer({ map: first, tiled });
    const huesOf = (map, ...places) => {
      const at = draw(layer, { map, camera });
      return places.map(([x, y]) => hue(at(iso.locateTile(map, camera, { x, y })))).join(' ');
    };
    const tile = { x: 5, y: 5, width: 1, height: 1 };
    return {
      before: huesOf(first, [5, 5], [2.7, 2.7]),
      road: huesOf(
        paint(first, { ...tile, width: 2 }, 'Road'),
        [5, 5],
        [5.4, 5],
        [5.6, 5],
        [4.6, 5],
        [5, 5.4],
      ),
      pond: huesOf(paint(first, tile, 'Water'), [5, 5], [5.75, 5.75], [4.25, 5.2], [6.25, 5.2]),
      unknown: huesOf(paint(first, tile, 'Desert'), [5, 5], [5.75, 5]),
      taken: huesOf({ ...first, chests: [] }, [5, 5], [2.7, 2.7]),
      added: huesOf({ ...first, chests: [{ x: 5, y: 5, gold: 1 }] }, [4.8, 4.8]),
    };
  });
  expect(seen).toEqual({
    before: 'g gb',
    road: 'r r r g g',
    pond: 'b b b g',
    unknown: 'rgb g',
    taken: 'g g',
    added: 'gb',
  });
});

test('a tile that is painted over leaves nothing of itself on its neighbours', async () => {
  const tufted = `<tileset firstgid="61" name="tufts" tilewidth="64" tileheight="44"><tile id="0" type="Meadow"><image source="art/kerb.png" width="64" height="44"/></tile></tileset>`;
  const layers = tufted + tileLayer((x, y) => (x === 5 && y === 5 ? 61 : Gid.grass));
  const seen = await withLevel(level(layers), async () => {
    const { map: first, tiled } = await loadTiled('level.tmx');
    const camera = cameraOn({ x: 5, y: 5 }, 0.25);
    const layer = createMapLayer({ map: first, tiled });
    const flooded = paint(first, { x: 5, y: 5, width: 1, height: 1 }, 'Water');
    return [first, flooded].map((map) => hue(draw(layer, { map, camera })({ x: 160, y: 78 })));
  });
  expect(seen).toEqual(['rg', 'b']);
});

test.each(['tiles', 'textures'])(
  'diamonds as %s cover the ground at any zoom, and after a lost context',
  async (option) => {
    const seen = await withLevel(
      '',
      async (option) => {
        const { source } = await pixi.Assets.load('art/shore.png');
        const frame = (x, y) =>
          new pixi.Texture({ source, frame: new pixi.Rectangle(x, y, 64, 32) });
        const map = paint(
          iso.createMap({ width: 400, height: 400 }),
          { x: 200, y: 0, width: 200, height: 400 },
          'Water',
        );
        const layer = createMapLayer({
          map,
          [option]: {
            Meadow: option === 'tiles' ? [frame(2, 2)] : frame(2, 2),
            Water: frame(203, 107),
          },
        });
        const huesAt = (zoom) => {
          const at = draw(layer, { map, camera: cameraOn({ x: 200, y: 200 }, zoom) });
          return [
            ...new Set(
              Array.from({ length: 64_000 }, (_, i) => hue(at({ x: i % 320, y: i / 320 }))),
            ),
          ]
            .sort()
            .join();
        };
        const zooms = [1, 0.25, 0.093, 0.02, 0.008].map(huesAt);
        await withContextLost(() => {});
        return [...zooms, huesAt(0.25)];
      },
      option,
    );
    expect(seen).toEqual(Array(6).fill('b,g'));
  },
);

test('mistakes are named', async () => {
  const messages = await withLevel(level(meadow), async () => {
    const { map, art, tiled } = await loadTiled('level.tmx');
    pixi.DOMAdapter.set({
      ...pixi.DOMAdapter.get(),
      fetch: async (url) => (url.endsWith('.tsx') ? new Response('', { status: 404 }) : fetch(url)),
    });
    const mistakes = [
      () => loadTiled('level.tmx'),
      () => createMapLayer({ map, tiled: { art, images: {} } }),
      () =>
        createMapLayer({ map, tiled }).update({ map: field, camera: cameraOn({ x: 0, y: 0 }, 1) }),
      () => createMapLayer({ map, tiled, textures }),
    ];
    return Promise.all(
      mistakes.map((make) =>
        Promise.resolve()
          .then(make)
          .then(
            () => 'no error',
            (error) => error.message,
          ),
      ),
    );
  });
  expect(messages).toEqual(
    [
      /art\/shore.tsx: the server answered 404/,
      /"art\/shore.png".* a loaded PixiJS texture/,
      /map must be 10 × 10/,
      /textures/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('a tileset may be an SVG or a canvas, also in a game whose walkers mind cliffs', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="32"><path d="M0 0h64v32H0z" fill="red"/></svg>';
  writeFileSync(join(folder, 'red.svg'), svg);
  const file = `<map orientation="isometric" width="1" height="1" tilewidth="64" tileheight="32">
    <tileset firstgid="1" name="red" tilewidth="64" tileheight="32" tilecount="1" columns="1">
      <image source="red.svg" width="64" height="32"/>
    </tileset>
    <layer width="1" height="1"><data encoding="csv">1</data></layer>
  </map>`;
  const seen = await withLevel(file, async () => {
    const { map, tiled, art } = await loadTiled('level.tmx');
    const game = iso.createGame({ map, moves: { walker: { maxClimb: 2 } } });
    const lens = { width: 320, height: 200, center: { x: 0, y: 0 }, zoom: 1 };
    const camera = iso.createCamera({ ...lens, projection: art.projection });
    const blue = pixi.Texture.from(striped(['#0000ff'], 64, 32).source.resource);
    return [tiled.images, { 'red.svg': blue }].map((images) => {
      const view = createGameView({ game, tiled: { art, images } });
      return hue(draw(view, { game, camera, side: null })({ x: 160, y: 100 }));
    });
  });
  expect(seen).toEqual(['r', 'b']);
});
