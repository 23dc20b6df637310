// The layer among PixiJS's own features and settings, and on two drivers.
import { expect, test as testOnce } from 'vitest';
import { onDriver, test } from './in-page';

testOnce('Mesa and SwiftShader draw every material alike', async () => {
  const scene = () => {
    const terrain = Array.from(
      { length: 1600 },
      (_, i) => (Math.floor((i % 40) / 3) + 3 * Math.floor(i / 120)) % 8,
    );
    const map = iso.createMap({
      width: 40,
      height: 40,
      terrain,
      terrainTypes: iso.defaultTerrainTypes.map((it) => ({ ...it, height: it.height / 4 })),
    });
    const fog = iso.updateFog(iso.createFog(map), [{ x: 20, y: 20, radius: 9 }]);
    const layer = createMapLayer({ map });
    return [0.1, 0.4].flatMap((zoom) => {
      const at = draw(layer, {
        map,
        fog,
        camera: cameraOn({ x: 20.5, y: 20.5 }, zoom),
        seconds: 86_400.5,
      });
      return Array.from({ length: 320 * 200 }, (_, i) => at({ x: i % 320, y: i / 320 }));
    });
  };
  const [first, second] = [await onDriver('SwiftShader', scene), await onDriver('Mesa', scene)];
  const apart = first.filter((color, i) =>
    color.some((it, channel) => Math.abs(it - second[i][channel]) > 8),
  );
  expect(new Set(first.map(String)).size).toBeGreaterThan(5000);
  expect(apart.length / first.length).toBeLessThan(0.01);
});

test('the first frame under a filter or a mask is the same picture', async (inPage) => {
  const apart = await inPage(() => {
    const map = paint(field, { x: 0, y: 0, width: 19, height: 19 }, 'Desert');
    const scene = {
      map,
      camera: cameraOn({ x: 20, y: 20 }, 0.2),
      sprites: [{ x: 22, y: 21, texture: textures.Mountains }],
    };
    const plain = draw(createMapLayer({ map, textures }), scene);
    return [
      { filters: [new pixi.AlphaFilter()] },
      { filters: [new pixi.AlphaFilter({ antialias: 'on' }), new pixi.AlphaFilter()] },
      { mask: new pixi.Sprite(striped(['#ffffff'], 320, 200)) },
      { mask: new pixi.Graphics().rect(0, 0, 320, 200).fill(0xffffff) },
      { isRenderGroup: true },
    ].map((effect) =>
      shareApart(
        plain,
        drawOnce(Object.assign(createMapLayer({ map, textures }), effect), scene),
        2,
      ),
    );
  });
  expect(Math.max(...apart)).toBeLessThan(0.002);
});

test("it keeps to its viewport wherever it is put, and takes its parents' tint and alpha", async (inPage) => {
  const seen = await inPage(() => {
    const camera = { ...cameraOn({ x: 20, y: 20 }, 0.2), width: 50, height: 40 };
    const sprites = [{ x: 23, y: 23, texture: striped([null, '#ffffff']), span: 4 }];
    const scene = {
      map: field,
      camera,
      sprites,
      routes: [
        {
          tiles: [
            { x: 20, y: 0 },
            { x: 20, y: 40 },
          ],
        },
      ],
    };
    const layer = createMapLayer({ map: field, textures: { Meadow: striped(['#ffffff']) } });
    const inner = new pixi.Container({ children: [layer], x: 100, y: 30, scale: 2, alpha: 0.5 });
    app.stage.addChild(
      new pixi.Container({ children: [inner], isRenderGroup: true, tint: 0x00ff00 }),
    );
    // What comes after the layer is not clipped.
    app.stage.addChild(new pixi.Graphics().rect(0, 0, 10, 10).fill(0xff00ff));
    app.renderer.background.color = 0;
    const at = draw(layer, scene);
    const points = Array.from({ length: 320 * 200 }, (_, i) => ({
      x: i % 320,
      y: Math.floor(i / 320),
    }));
    const green = points.filter((it) => at(it)[1] > 0);
    return {
      count: green.length,
      ends: [green[0], green.at(-1)],
      color: at({ x: 102, y: 32 }),
      after: hue(at({ x: 5, y: 5 })),
    };
  });
  expect(seen).toEqual({
    count: 100 * 80,
    ends: [
      { x: 100, y: 30 },
      { x: 199, y: 109 },
    ],
    color: [0, expect.closeTo(127, -1), 0],
    after: 'rb',
  });
});

test('a texture with straight alpha is drawn as one that is premultiplied', async (inPage) => {
  const [straight, premultiplied] = await inPage(() =>
    [
      ['no-premultiply-alpha', 200],
      ['premultiplied-alpha', 150],
    ].map(([alphaMode, red]) => {
      const resource = new Uint8Array([red, 0, 0, 191]);
      const source = new pixi.BufferImageSource({
        resource,
        width: 1,
        height: 1,
        format: 'rgba8unorm',
        alphaMode,
      });
      const texture = new pixi.Texture({ source });
      const map = paint(
        paint(field, { x: 22, y: 17, width: 9, height: 2 }, 'Desert'),
        { x: 18, y: 22, width: 1, height: 1 },
        'Forest',
      );
      const camera = cameraOn({ x: 20, y: 20 }, 0.2);
      const scenery = { Forest: { pictures: [{ texture, span: 1.5 }], density: 1 } };
      const layer = createMapLayer({
        map,
        textures: { ...textures, Forest: textures.Meadow, Desert: texture },
        art: { scenery },
      });
      const at = draw(layer, { map, camera, sprites: [{ x: 20, y: 20, texture, span: 0.5 }] });
      return [
        { x: 19.7, y: 19.7 },
        { x: 17, y: 21 },
        { x: 23, y: 17.5 },
      ].map((it) => at(iso.locateTile(map, camera, it))[0]);
    }),
  );
  expect(premultiplied.map((red) => red > 100 && red < 180)).toEqual([true, true, true]);
  expect(straight).toEqual(premultiplied.map((red) => expect.closeTo(red, -0.5)));
});

test("the game's defaults for textures do not change our picture", async (inPage) => {
  const apart = await inPage(() => {
    const map = paint(field, { x: 21, y: 0, width: 20, height: 41 }, 'Forest');
    const fog = iso.updateFog(iso.createFog(map), [{ x: 20, y: 20, radius: 3 }]);
    const scene = { map, fog, camera: cameraOn({ x: 20, y: 20 }, 0.2) };
    const usual = draw(createMapLayer({ map }), scene);
    Object.assign(pixi.TextureStyle.defaultOptions, {
      scaleMode: 'nearest',
      addressMode: 'repeat',
    });
    Object.assign(pixi.TextureSource.defaultOptions, {
      scaleMode: 'nearest',
      resolution: 2,
      autoGenerateMipmaps: true,
      antialias: true,
    });
    return shareApart(usual, draw(createMapLayer({ map }), scene));
  });
  expect(apart).toBe(0);
});

test('a large ground texture keeps its detail, and an updated texture shows and is picked anew', async (inPage) => {
  const seen = await inPage(() => {
    const Meadow = striped(
      Array.from({ length: 1024 }, (_, i) => (i % 2 ? '#ffffff' : '#000000')),
      1024,
      1024,
    );
    const map = iso.createMap({
      width: 9,
      height: 9,
      terrainTypes: iso.defaultTerrainTypes.slice(0, 1),
    });
    const texture = striped(['#ff0000']);
    const scene = {
      map,
      camera: cameraOn({ x: 4, y: 4 }, 6),
      sprites: [{ x: 4, y: 4, texture, span: 0.02 }],
    };
    const layer = createMapLayer({ map, textures: { Meadow } });
    const read = () => {
      const at = draw(layer, scene);
      const greens = Array.from({ length: 320 }, (_, x) => at({ x, y: 150 })[1]);
      return [Math.max(...greens) - Math.min(...greens) > 100, layer.pick({ x: 160, y: 90 }).kind];
    };
    const before = read();
    for (const { source } of [Meadow, texture]) {
      source.resource.getContext('2d').clearRect(0, 0, 1024, 1024);
      source.update();
    }
    return [before, read()];
  });
  expect(seen).toEqual([
    [true, 'sprite'],
    [false, 'ground'],
  ]);
});

test('a pick while the context is lost spoils no later one', async (inPage) => {
  const kind = await inPage(async () => {
    const scene = {
      map: field,
      camera: cameraOn({ x: 20, y: 20 }, 0.5),
      sprites: [{ x: 20, y: 20, texture: striped(['#ff0000']) }],
    };
    const layer = createMapLayer({ map: field, textures });
    draw(layer, scene);
    await withContextLost(() => layer.pick({ x: 160, y: 90 }));
    draw(layer, scene);
    return layer.pick({ x: 160, y: 90 }).kind;
  });
  expect(kind).toBe('sprite');
});
