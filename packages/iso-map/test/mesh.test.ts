import * as iso from '@x/iso-map';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const world = iso.generateMap({ seed: 5, width: 250, height: 270 });
const whole = { x: 0, y: 0, width: 250, height: 270 };
const tile = fc.record({ x: fc.nat(249), y: fc.nat(269) });

function trianglesOf({ positions, indices }) {
  const vertex = (i) => ({ x: positions[3 * i], y: positions[3 * i + 1], z: positions[3 * i + 2] });
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    [...indices.subarray(3 * i, 3 * i + 3)].map(vertex),
  );
}
const areaOf = ([a, b, c]) => ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;

test('at step 1 every triangle lies on the surface that groundHeight gives', () => {
  const mesh = iso.createChunkMesh(world, { x: 40, y: 90, width: 64, height: 50, step: 1 });
  const errors = trianglesOf(mesh).map((corners) => {
    const mix = (key) => 0.2 * corners[0][key] + 0.3 * corners[1][key] + 0.5 * corners[2][key];
    return Math.abs(iso.groundHeight(world, { x: mix('x'), y: mix('y') }) - mix('z'));
  });
  expect(Math.max(...errors)).toBeLessThan(1e-5);
});

test.each([4, 7, 64])(
  'at step %i the triangles cover the chunk once, and cliffs close its near edges',
  (step) => {
    const mesh = iso.createChunkMesh(world, { ...whole, step });
    const areas = trianglesOf(mesh).map(areaOf);
    expect(areas.reduce((sum, area) => sum + area)).toBe(250 * 270);
    expect(Math.min(...areas)).toBeCloseTo(0);
    expect(areas.filter((area) => area === 0)).toHaveLength(
      2 * (Math.ceil(250 / step) + Math.ceil(270 / step)),
    );
    expect([Math.min(...mesh.uvs), Math.max(...mesh.uvs)]).toEqual([0, 1]);
  },
);

test('the chunks in view hold every tile that can be picked, and are few at any zoom', () => {
  const point = fc.record({ x: fc.nat(799), y: fc.nat(599) });
  fc.assert(
    fc.property(tile, fc.integer({ min: -36, max: 4 }), point, (center, level, pixel) => {
      const camera = iso.createCamera({ width: 800, height: 600, center, zoom: 2 ** (level / 4) });
      const chunks = iso.chunksInView(world, camera);
      expect(chunks.length).toBeLessThan(30);
      const seen = iso.pickTile(world, camera, pixel);
      if (seen)
        expect(iso.chunksTouching(chunks, [{ ...seen, width: 1, height: 1 }])).toHaveLength(1);
    }),
  );
});

test("the ground's texture tells terrain, sun, depth and borders", () => {
  const terrain = [0, 0, 0, 3, 3, 3, 3, 3, 3, 3];
  const map = iso.createMap({
    width: 10,
    height: 1,
    terrain,
    relief: [0, 32, 0, 0, 0, 0, 0, 0, 0, 0],
  });
  const channel = (nth) => [...iso.groundTexture(map)].filter((_, i) => i % 4 === nth);
  expect(channel(0)).toEqual(terrain);
  expect(
    channel(1)
      .slice(0, 4)
      .map((sun) => Math.sign(sun - 128)),
  ).toEqual([1, 0, -1, 0]);
  expect(channel(2)).toEqual([0, 0, 0, 51, 102, 153, 204, 255, 255, 255]);
  expect(channel(3)).toEqual([0, 0, 3, 3, 0, 0, 0, 0, 0, 0]);
});

test('redoing only what changedGround names gives what a fresh start does', () => {
  const edits = [
    (tiles) => iso.paintTerrain(world, tiles, iso.Terrain.Water),
    (tiles) => iso.paintTerrain(world, tiles, iso.Terrain.Forest),
    (tiles) => iso.lowerGround(world, tiles, 9),
    (tiles) => iso.setBlocked(world, tiles, true),
  ];
  const before = iso.groundTexture(world);
  const chunks = Array.from({ length: 25 }, (_, i) => ({
    x: 50 * (i % 5),
    y: 54 * Math.floor(i / 5),
    width: 50,
    height: 54,
    step: 2,
  }));
  const builtOf = (map, chunk) =>
    `${iso.createChunkMesh(map, chunk).positions} ${JSON.stringify(iso.placeScenery(map, chunk, [0.01, 0.1]))}`;
  const built = new Map(chunks.map((chunk) => [chunk, builtOf(world, chunk)]));
  fc.assert(
    fc.property(tile, fc.nat(6), fc.constantFrom(...edits), (center, radius, edit) => {
      const after = edit(iso.selectBrush(world, center, radius));
      const rects = iso.changedGround(world, after);
      const patched = before.slice();
      for (const rect of rects) {
        const texels = iso.groundTexture(after, { rect });
        for (let row = 0, bytes = 4 * rect.width; row < rect.height; row++) {
          patched.set(
            texels.subarray(row * bytes, (row + 1) * bytes),
            4 * ((rect.y + row) * 250 + rect.x),
          );
        }
      }
      expect(Buffer.compare(patched, iso.groundTexture(after))).toBe(0);
      const touched = iso.chunksTouching(chunks, rects);
      expect(touched.length).toBeLessThanOrEqual(13);
      const spared = chunks.filter((chunk) => !touched.includes(chunk));
      expect(spared.filter((chunk) => builtOf(after, chunk) !== built.get(chunk))).toEqual([]);
    }),
    { numRuns: 12 },
  );
});

test('scenery stands on its share of the open tiles of its terrain', () => {
  const field = iso.createMap({ width: 100, height: 100 });
  const map = iso.setBlocked(
    field,
    iso.selectRect(field, { x: 0, y: 0, width: 50, height: 100 }),
    true,
  );
  const places = iso.placeScenery(map, { x: 0, y: 0, width: 100, height: 100 }, [0.4]);
  expect(places.length / 5000).toBeCloseTo(0.4, 1);
  expect(Math.min(...places.map(({ x }) => Math.round(x)))).toBe(50);
});

test('a copy of a map, as from a worker, has no changed ground, unless a terrain looks different', () => {
  const map = iso.createMap({ width: 9, height: 9 });
  const changeTable = (change) => ({
    ...map,
    terrainTypes: map.terrainTypes.map((it) => ({ ...it, ...change })),
  });
  expect(iso.changedGround(map, structuredClone(map))).toEqual([]);
  expect(iso.changedGround(map, changeTable({ enemies: ['wolf'] }))).toEqual([]);
  expect(iso.changedGround(map, changeTable({ height: 2 }))).toEqual([
    { x: 0, y: 0, width: 9, height: 9 },
  ]);
});

test('chunks have as many cells along a side as are asked for', () => {
  const map = iso.createMap({ width: 40, height: 40 });
  const camera = iso.createCamera({
    width: 640,
    height: 400,
    center: { x: 20, y: 20 },
    zoom: 0.05,
  });
  expect(iso.chunksInView(map, camera, { cells: 10 }).map(({ width }) => width)).toEqual(
    Array(16).fill(10),
  );
});
