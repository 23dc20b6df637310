import {
  createCamera,
  createFog,
  generateMap,
  paintTerrain,
  panCamera,
  releaseScratch,
  selectRect,
  setBlocked,
  updateFog,
  zoomCamera,
} from '@x/iso-map';
import { renderFrame, renderMap, renderMinimap, renderMinimapFrame } from '@x/iso-map/render';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, colorAt } from './scenes';

const world = generateMap({ seed: 7, width: 250, height: 250, featureSize: 24 });
const view = (zoom, center) => createCamera({ width: 320, height: 200, center, zoom });
const differences = (a, b) =>
  Buffer.compare(Buffer.from(a.data.buffer), Buffer.from(b.data.buffer)) &&
  a.data.reduce((sum, byte, i) => sum + (byte !== b.data[i]), 0);
const row = (y) => Array.from({ length: 21 }, (_, x) => ({ x, y }));

describe('renderFrame', () => {
  const fog = updateFog(createFog(world), [{ ...world.castle, radius: 40 }]);
  const tiles = row(0).map(({ x }) => ({ x: 115 + x, y: 125 + (x % 3) }));
  const options = { fog, routes: [{ tiles }], markers: [tiles[9]] };

  test('draws what renderMap draws, through any pans', () => {
    const move = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.constantFrom(0, 0, 0.5, 170));
    const moves = fc.array(fc.record({ x: move, y: move }), { minLength: 4, maxLength: 8 });
    const places = fc.constantFrom(world.castle, { x: 150, y: 150 }, ...world.chests.slice(0, 3));
    fc.assert(
      fc.property(places, between(-8, 0), moves, fc.boolean(), (at, power, pans, isFogged) => {
        const scene = isFogged ? options : {};
        let frame = renderFrame(world, view(2 ** power, at), scene);
        for (const by of pans) {
          frame = renderFrame(world, panCamera(frame.camera, by), { ...scene, out: frame });
        }
        expect(differences(frame.image, renderMap(world, frame.camera, scene))).toBe(0);
      }),
    );
  });

  test('moves the pixels that stay in view instead of drawing them again', () => {
    const out = renderFrame(world, view(0.37, world.castle), options);
    out.image.data.set([1, 2, 3, 4], (50 * 320 + 50) * 4);
    const { image } = renderFrame(world, panCamera(out.camera, { x: 7, y: -3 }), {
      ...options,
      out,
    });
    expect(colorAt(image, { x: 43, y: 53 })).toEqual([1, 2, 3, 4]);
  });

  test('does not trust a frame that has since been drawn over', () => {
    const camera = view(0.05, world.castle);
    const out = renderFrame(world, camera);
    renderMap(world, view(1), { out: out.image });
    expect(() => renderFrame(world, view(1), { out, markers: [{ x: -1, y: 0 }] })).toThrow();
    expect(differences(renderFrame(world, camera, { out }).image, renderMap(world, camera))).toBe(
      0,
    );
  });

  test('draws afresh when anything else changes', () => {
    const camera = view(0.05, world.castle);
    const unit = { x: 120, y: 120 };
    const changes = [
      () => ({ map: { ...world, castle: undefined } }),
      () => ({ camera: zoomCamera(camera, 2) }),
      () => ({ camera: { ...camera, width: 90 } }),
      () => ({ fog: updateFog(fog, []) }),
      () => ({ routes: [{ tiles, color: '#f00' }] }),
      () => ({ theme: { shading: 0 } }),
      () => ({ markers: [Object.assign(unit, { x: 123 })] }),
    ];
    for (const change of changes) {
      const before = { ...options, markers: [unit] };
      const out = renderFrame(world, camera, before);
      const { map, camera: moved, ...scene } = { ...before, map: world, camera, ...change() };
      const { image } = renderFrame(map, moved, { ...scene, out });
      expect(differences(image, renderMap(map, moved, scene))).toBe(0);
    }
  });
});

/** One thing that happens in a game, at a spot near `at`, as a change to the scene. */
const happenings = {
  walk: ({ markers }, spot) => ({
    markers: [
      ...markers.slice(1),
      { ...spot, x: spot.x + 0.3, shape: ['pin', 'dot', 'tile'][spot.x % 3] },
    ],
  }),
  swap: ({ markers }) => ({ markers: markers.toReversed() }),
  route: (_, spot, at) => ({ routes: [{ tiles: [at, spot, { x: spot.x, y: at.y }] }] }),
  look: ({ fog }, spot, _, n) => ({ fog: fog && updateFog(fog, [{ ...spot, radius: n }]) }),
  paint: ({ map }, spot, _, n) => ({
    map: paintTerrain(map, selectRect(map, { ...spot, width: 2, height: 1 }), n),
  }),
  raise: ({ map }, spot, _, n) => {
    const levels = map.uplift?.levels.slice() ?? new Int8Array(map.relief.length);
    levels[spot.y * map.width + spot.x] = n;
    return { map: { ...map, uplift: { levels, min: 0, max: 7 } } };
  },
  dig: ({ map }, spot) => ({
    map: { ...map, relief: map.relief.with(spot.y * map.width + spot.x, -99) },
  }),
  build: ({ map }, spot, _, n) => ({
    map: {
      ...map,
      buildings: [
        ...map.buildings.slice(-2),
        { kind: 'hut', ...spot, width: 1 + (n % 3), height: 2 },
      ],
    },
  }),
  block: ({ map }, spot, _, n) => ({
    map: setBlocked(map, selectRect(map, { ...spot, width: 1 + (n % 3), height: 1 }), true),
  }),
  loot: ({ map }, spot) => ({
    map: { ...map, chests: [...map.chests.slice(0, -1), { ...spot, gold: 20 }] },
  }),
  pan: ({ camera }, spot, at) => ({
    camera: panCamera(camera, { x: spot.x - at.x, y: spot.y - at.y }),
  }),
};

const games = fc.record({
  at: fc.noBias(
    fc.record({ x: fc.integer({ min: 16, max: 230 }), y: fc.integer({ min: 16, max: 230 }) }),
  ),
  power: between(-9, -0.5),
  sight: fc.constantFrom(0, 5, 12, 60),
  steps: fc.array(
    fc.noBias(
      fc.tuple(
        fc.constantFrom(...Object.keys(happenings)),
        between(-1, 1),
        between(-1, 1),
        fc.nat(7),
      ),
    ),
    { minLength: 12, maxLength: 12 },
  ),
});

function* play({ at, power, sight, steps }) {
  const fog = sight ? updateFog(createFog(world), [{ ...at, radius: sight }]) : undefined;
  let state = { map: world, camera: view(2 ** power, at), fog, routes: [], markers: [at, at, at] };
  yield state;
  const reach = Math.min(3 * 2 ** -power, 15);
  for (const [name, dx, dy, n] of steps) {
    const spot = { x: at.x + Math.round(dx * reach), y: at.y + Math.round(dy * reach) };
    state = { ...state, ...happenings[name](state, spot, at, n) };
    yield state;
  }
}

test('frames match fresh pictures through a game of moves, fog, edits and pans', () => {
  fc.assert(
    fc.property(games, (game) => {
      let out = renderFrame(world, view(1));
      for (const { map, camera, ...scene } of play(game)) {
        out = renderFrame(map, camera, { ...scene, out });
        expect(differences(out.image, renderMap(map, camera, scene))).toBe(0);
      }
    }),
    { numRuns: 120 },
  );
});

test('so do the frames of a minimap', () => {
  fc.assert(
    fc.property(games, fc.constantFrom(40, 100, 250, 333), (game, width) => {
      let out = renderMinimapFrame(world);
      for (const { map, ...scene } of play(game)) {
        out = renderMinimapFrame(map, { ...scene, width, out });
        expect(differences(out.image, renderMinimap(map, { ...scene, width }))).toBe(0);
      }
    }),
    { numRuns: 40 },
  );
});

describe.each(['walk', 'look', 'paint', 'build'])('after a %s', (name) => {
  const at = { x: 100, y: 100 };
  const fog = updateFog(updateFog(createFog(world), [{ ...at, radius: 99 }]), []);
  const before = { map: world, camera: view(0.03, at), fog, markers: [at] };
  const after = { ...before, ...happenings[name](before, { x: 101, y: 101 }, at, 3) };

  test.each([
    ['a frame', ({ map, camera, ...scene }, out) => renderFrame(map, camera, { ...scene, out })],
    ['a minimap', ({ map, ...scene }, out) => renderMinimapFrame(map, { ...scene, out })],
  ])('%s is redrawn only near it', (_, draw) => {
    const out = draw(before);
    out.image.data.fill(1);
    const drawn = draw(after, out).image.data.filter((byte) => byte !== 1).length;
    expect(drawn).toBeGreaterThan(0);
    expect(drawn).toBeLessThan(out.image.data.length / 15);
  });
});

test('a frame carries on after the scratch memory is given back', () => {
  const camera = view(0.05, world.castle);
  const out = renderFrame(world, camera, { markers: [world.castle] });
  releaseScratch();
  expect(differences(renderFrame(world, camera, { out }).image, renderMap(world, camera))).toBe(0);
});
