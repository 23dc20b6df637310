import { expect } from 'vitest';
import { test } from './in-page';

test('a drag, a zoom and a jump show no hole, paint little at once, and end as a fresh picture', async (inPage) => {
  const { holes, mostPages, frames, apart } = await inPage(() => {
    app.renderer.resize(640, 400);
    const map = paint(
      iso.createMap({ width: 400, height: 400 }),
      { x: 0, y: 0, width: 203, height: 400 },
      'Desert',
    );
    const layer = createMapLayer({ map, textures });
    let camera = { ...cameraOn({ x: 200, y: 200 }, 0.2), width: 640, height: 400 };
    draw(layer, { map, camera });
    const moves = [
      ...Array(3).fill((it) => iso.panCamera(it, { x: 150.5, y: -90 })),
      ...[0.9, 0.9, 0.3, 1.1, 4.1].map((factor) => (it) => iso.zoomCamera(it, factor)),
      (it) => ({ ...it, ...iso.tileToScreen({ x: 203, y: 300 }) }),
    ];
    const cleared = watch(['clearBufferfv']); // Twice for each page.
    let [holes, mostPages, frames] = [0, 0, 0];
    for (const move of moves) {
      camera = move(camera);
      cleared.calls = 0;
      const at = drawOnce(layer, { map, camera });
      mostPages = Math.max(mostPages, cleared.calls / 2);
      for (let i = 0; i < 640 * 400; i++)
        holes += !/^(r|g|rg)$/.test(hue(at({ x: i % 640, y: i / 640 }).map((it) => it * 2)));
    }
    for (; !layer.isSharp(); frames++) app.render();
    const settled = drawOnce(layer, { map, camera });
    const fresh = draw(createMapLayer({ map, textures }), { map, camera });
    return { holes, mostPages, frames, apart: shareApart(settled, fresh, 40) };
  });
  expect(holes).toBe(0);
  // The view has 24 to 35 pages.
  expect(mostPages).toBeGreaterThan(0);
  expect(mostPages).toBeLessThan(13);
  expect(frames).toBeGreaterThan(2);
  expect(frames).toBeLessThan(10);
  // It may lie up to half a pixel from the fresh one.
  expect(apart).toBeLessThan(0.002);
});

test('a still scene paints and uploads nothing, looks the same, and still follows fog and clock', async (inPage) => {
  const seen = await inPage(() => {
    const map = paint(
      paint(field, { x: 21, y: 0, width: 20, height: 41 }, 'Water'),
      { x: 0, y: 22, width: 19, height: 9 },
      'Forest',
    );
    const fog = iso.updateFog(iso.createFog(map), [{ x: 20, y: 20, radius: 5 }]);
    const scene = { map, fog, camera: cameraOn({ x: 20, y: 20 }, 0.2) };
    const layer = createMapLayer({ map });
    const first = draw(layer, scene);
    const rest = () => Array.from({ length: 9 }, () => drawOnce(layer, scene)).at(-1);
    rest();
    const work = watch(['texSubImage2D', 'bufferData', 'bufferSubData', 'framebufferTextureLayer']);
    const draws = watch(['drawElements', 'drawArrays', 'drawArraysInstanced']);
    const still = drawOnce(layer, scene);
    const counts = { work: work.calls, draws: draws.calls };
    const changes = [
      { seconds: 9 },
      { fog: iso.updateFog(fog, [{ x: 20, y: 20, radius: 2 }]) },
    ].map((change) => {
      rest();
      const next = drawOnce(layer, { ...scene, ...change });
      const fresh = draw(createMapLayer({ map }), { ...scene, ...change });
      return { hasMoved: shareApart(next, first, 3) > 0.05, apart: shareApart(next, fresh, 2) };
    });
    return { ...counts, apart: shareApart(still, first, 2), changes };
  });
  expect(seen).toEqual({
    work: 0,
    draws: 1,
    apart: 0,
    changes: Array(2).fill({ hasMoved: true, apart: 0 }),
  });
});

test("discoveries, edits of height and another side's fog end as a fresh picture", async (inPage) => {
  const { apart, leaked } = await inPage(() => {
    let map = paint(
      paint(field, { x: 0, y: 22, width: 41, height: 9 }, 'Forest'),
      { x: 23, y: 15, width: 3, height: 7 },
      'Mountains',
    );
    const camera = cameraOn({ x: 20, y: 20 }, 0.125);
    const look = (from, x, y) => iso.updateFog(from, [{ x, y, radius: 4 }]);
    const dark = iso.createFog(map);
    let fog = look(dark, 18, 18);
    const layer = createMapLayer({ map });
    draw(layer, { map, camera, fog });
    for (const step of [19, 20, 22]) {
      fog = look(fog, step, step);
      drawOnce(layer, { map, camera, fog });
    }
    const hill = iso.selectBrush(map, { x: 18, y: 19 }, 1);
    for (const edit of [
      (it) => iso.raiseGround(it, hill, 9),
      (it) => iso.lowerGround(it, hill, 8),
      (it) => iso.setBlocked(it, [{ x: 20, y: 23 }], true),
    ]) {
      map = edit(map);
      draw(layer, { map, camera, fog });
    }
    const edited = draw(layer, { map, camera, fog });
    const theirs = { map, camera, fog: look(dark, 19, 17) };
    const switched = drawOnce(layer, theirs);
    const other = createMapLayer({ map });
    return {
      leaked: shareApart(switched, draw(other, theirs), 60),
      apart: shareApart(edited, draw(createMapLayer({ map }), { map, camera, fog }), 2),
    };
  });
  expect(apart).toBe(0);
  expect(leaked).toBeLessThan(0.004);
});

test('a copy of the map and the fog, as from a worker, paints and uploads nothing', async (inPage) => {
  const calls = await inPage(() => {
    const fog = iso.updateFog(iso.createFog(field), [{ x: 20, y: 20, radius: 5 }]);
    const scene = {
      map: field,
      fog,
      camera: cameraOn({ x: 20, y: 20 }, 0.2),
      selection: [{ x: 20, y: 20 }],
    };
    const layer = createMapLayer({ map: field, textures });
    draw(layer, scene);
    const work = watch(['createTexture', 'texSubImage2D', 'bufferData', 'framebufferTextureLayer']);
    drawOnce(layer, structuredClone(scene));
    return work.calls;
  });
  expect(calls).toBe(0);
});

test('from afar, a click finds the tile that is drawn, on a cliff too', async (inPage) => {
  const { wrong, peaks } = await inPage(() => {
    const flat = iso.createMap({ width: 200, height: 200 });
    const peak = { x: 97, y: 97, width: 14, height: 14 };
    const map = iso.raiseGround(paint(flat, peak, 'Desert'), iso.selectRect(flat, peak), 30);
    const camera = cameraOn({ x: 100, y: 100 }, 0.012);
    const layer = createMapLayer({ map, textures, theme: { shading: 0 } });
    const at = draw(layer, { map, camera });
    const points = Array.from({ length: 3600 }, (_, i) => ({
      x: 130 + (i % 60),
      y: 65 + Math.floor(i / 60),
    }));
    const onPeak = points.filter(
      (it) => iso.terrainAt(map, layer.pick(it).tile) === iso.Terrain.Desert,
    );
    const red = points.filter((it) => at(it)[0] > 190);
    const wrong =
      onPeak.filter((it) => at(it)[0] < 10).length +
      red.filter((it) => !onPeak.includes(it)).length;
    return { wrong, peaks: onPeak.length };
  });
  expect(peaks).toBeGreaterThan(300);
  expect(wrong).toBeLessThan(4);
});

test("the pages' memory follows the canvas, however far the camera goes", async (inPage) => {
  const { megabytes, later } = await inPage(() => {
    const { gl } = app.renderer;
    const allocate = gl.texImage3D;
    let bytes = 0;
    gl.texImage3D = (...given) => {
      const [width, height, layers] = given.slice(3);
      if (layers > iso.defaultTerrainTypes.length) bytes += 4 * width * height * layers;
      allocate.apply(gl, given);
    };
    const map = iso.createMap({ width: 400, height: 400 });
    const megabytes = [
      [1170, 2532],
      [1280, 720],
    ].map(([width, height]) => {
      app.renderer.resize(width, height);
      bytes = 0;
      // Off the map, where there is nothing to paint.
      const camera = { ...cameraOn({ x: 0, y: 0 }, 0.2), y: -1e5, width, height };
      draw(createMapLayer({ map, textures }), { map, camera, fog: iso.createFog(map) });
      // Stills are made once the fog has been quiet for some frames.
      for (let frame = 0; frame < 7; frame++) app.render();
      return Math.round(bytes / 1e6);
    });
    app.renderer.resize(320, 200);
    const layer = createMapLayer({ map, textures });
    const visit = (i) =>
      draw(layer, { map, camera: cameraOn({ x: 10 + 9 * i, y: 200 }, 0.1 + i / 100) });
    visit(0);
    const made = watch(['createTexture']);
    for (let i = 1; i < 30; i++) visit(i);
    return { megabytes, later: made.calls };
  });
  expect(megabytes).toEqual([116, 38]);
  expect(later).toBe(0);
});
