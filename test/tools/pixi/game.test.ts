import { describe, expect } from 'vitest';
import { test } from './in-page';

describe('in a running game', () => {
  test('only what changed is uploaded, and the picture equals a fresh one', async (inPage) => {
    const { bytes, differing } = await inPage(() => {
      let map = iso.generateMap({ seed: 3, width: 500, height: 500 });
      const { x, y } = map.castle;
      const camera = cameraOn({ x: x + 9, y: y + 9 }, 0.1);
      let fog = iso.updateFog(iso.createFog(map), [{ x: x + 9, y: y + 9, radius: 8 }]);
      const layer = createMapLayer({ map });
      draw(layer, { map, camera, fog });
      const uploads = watch(['texSubImage2D', 'texImage2D', 'bufferData', 'bufferSubData']);
      let at: unknown;
      const bytes = [
        () => {},
        () => (fog = iso.updateFog(fog, [{ x: x + 11, y: y + 9, radius: 8 }])),
        () => (map = paint(map, { x: x + 6, y: y + 6, width: 5, height: 5 }, 'Water')),
        () => (map = paint(map, { x: x + 12, y: y + 8, width: 2, height: 3 }, 'Forest')),
      ].map((change) => {
        change();
        uploads.bytes = 0;
        at = draw(layer, { map, camera, fog });
        return uploads.bytes;
      });
      const fresh = draw(createMapLayer({ map }), { map, camera, fog });
      return { bytes, differing: shareApart(at, fresh, 1) };
    });
    expect(bytes[0]).toBeLessThan(1000);
    expect(bytes[1]).toBeLessThan(2000);
    // A few chunks' meshes, where the whole map's texture alone would be a megabyte.
    expect(bytes[2]).toBeLessThan(300_000);
    expect(differing).toBe(0);
  });

  test('it survives a lost context, a resize and another map', async (inPage) => {
    const seen = await inPage(async () => {
      const map = iso.placeChest(field, { x: 20, y: 20, gold: 1 });
      const fog = iso.updateFog(iso.createFog(map), [{ x: 20, y: 20, radius: 3 }]);
      const scene = { map, fog, camera: cameraOn({ x: 20, y: 20 }, 0.2) };
      const layer = createMapLayer({ map });
      const sample = (at) => [20, 120, 160].map((x) => at({ x, y: 96 }));
      const before = sample(draw(layer, scene));
      await withContextLost(() => layer.update(scene));
      const after = sample(draw(layer, scene));
      app.renderer.resize(500, 300);
      const desert = iso.createMap({
        width: 99,
        height: 99,
        terrain: Array(99 * 99).fill(iso.Terrain.Desert),
      });
      const camera = { ...cameraOn({ x: 50, y: 50 }, 0.2), width: 500, height: 300 };
      return {
        before,
        after,
        corner: hue(draw(layer, { map: desert, camera })({ x: 495, y: 295 })),
      };
    });
    expect(seen.before[1][1]).toBeGreaterThan(90);
    expect(seen.after).toEqual(seen.before);
    expect(seen.corner).toBe('rgb');
  });

  test("destroy frees all that the layer made, and none of the game's textures", async (inPage) => {
    const left = await inPage(() => {
      const map = iso.generateMap({ seed: 3, width: 250, height: 250 });
      const kinds = ['Texture', 'Buffer', 'VertexArray', 'Framebuffer'];
      const live = () => {
        const layer = createMapLayer({ map, textures });
        for (const zoom of [0.1, 0.02])
          draw(layer, { map, camera: cameraOn(map.castle, zoom), selection: [map.castle] });
        layer.destroy();
      };
      live(); // PixiJS makes some things of its own, once.
      const alive = new Set();
      let made = 0;
      const { gl } = app.renderer;
      for (const kind of kinds) {
        const [create, free] = [gl[`create${kind}`], gl[`delete${kind}`]];
        gl[`create${kind}`] = () => {
          const object = create.call(gl);
          made = alive.add(object).size;
          return object;
        };
        gl[`delete${kind}`] = (object) => {
          alive.delete(object);
          free.call(gl, object);
        };
      }
      live();
      return { made, leaked: [...alive].map(String), theirs: textures.Meadow.destroyed };
    });
    expect(left).toMatchObject({ leaked: [], theirs: false });
    expect(left.made).toBeGreaterThan(10);
  });
});
