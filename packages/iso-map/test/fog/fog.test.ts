import {
  brightnessAt,
  changedFogRect,
  changedFogRects,
  createFog,
  diffFogs,
  exploredShare,
  fogFromPlanes,
  fogStateAt,
  fogTexture,
  fogToPlanes,
  sightRadius,
  uniteFogs,
  updateFog,
} from '@x/iso-map';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allTiles, anyTile } from '../world/plain';

const STATES = { 0: 'unexplored', 115: 'explored', 255: 'visible' };

const between = (min, max) =>
  fc.oneof(
    fc.integer({ min, max }),
    fc.integer({ min: min * 8, max: max * 8 }).map((it) => it / 8),
  );

/** A map's size, and the sources of each of a few frames. */
const anyHistory = fc
  .record({
    width: fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constantFrom(32, 64, 65)),
    height: fc.integer({ min: 1, max: 50 }),
  })
  .chain((size) => {
    const radius = fc.oneof(
      { weight: 8, arbitrary: between(0, 18) },
      { weight: 1, arbitrary: fc.constantFrom(40, 1e9, Infinity) },
    );
    const source = fc.record({
      x: between(-4, size.width + 4),
      y: between(-4, size.height + 4),
      radius,
    });
    return fc.tuple(
      fc.constant(size),
      fc.array(fc.array(source, { maxLength: 4 }), { minLength: 2, maxLength: 4 }),
    );
  });

function plainBrightness(size, frames) {
  const sees =
    (tile) =>
    ({ x, y, radius }) =>
      (tile.x - Math.round(x)) ** 2 + (tile.y - Math.round(y)) ** 2 <= radius * radius;
  return allTiles(size).map((tile) => {
    if (frames.at(-1).some(sees(tile))) return 255;
    return frames.flat().some(sees(tile)) ? 115 : 0;
  });
}

const replay = (size, frames) =>
  frames.reduce((fog, sources) => updateFog(fog, sources), createFog(size));

test('an update changes no fog, and a texture that follows the changes stays right', () => {
  fc.assert(
    fc.property(anyHistory, ([size, frames]) => {
      let live = createFog(size);
      const textures = [fogTexture(live), fogTexture(live)];
      const kept = [];
      for (const sources of [[], ...frames]) {
        const shown = live;
        kept.push([shown, structuredClone(shown)]);
        live = updateFog(live, sources);
        const whole = changedFogRect(shown, live);
        for (const [i, rects] of [whole ? [whole] : [], changedFogRects(shown, live)].entries()) {
          for (const rect of rects) {
            const bytes = fogTexture(live, { rect });
            for (const [at, { x, y }] of allTiles(rect).entries()) {
              textures[i][(rect.y + y) * size.width + rect.x + x] = bytes[at];
            }
          }
        }
      }
      for (const texture of textures) expect([...texture]).toEqual(plainBrightness(size, frames));
      for (const [fog, snapshot] of kept) expect(fog).toEqual(snapshot);
    }),
  );
});

test('an update that fails leaves no trace in the next', () => {
  const dark = createFog({ width: 9, height: 9 });
  expect(() => updateFog(dark, [{ x: 7, y: 7, radius: 1 }, {}])).toThrow('sources[1].x');
  expect(exploredShare(updateFog(dark, [{ x: 0, y: 0, radius: 0 }]))).toBe(1 / 81);
});

test('planes hold a bit for each tile, and give back an equal fog', () => {
  fc.assert(
    fc.property(anyHistory, ([size, frames]) => {
      const fog = replay(size, frames);
      const planes = fogToPlanes(fog);
      const has = (plane, { x, y }) =>
        (plane[y * Math.ceil(size.width / 32) + (x >> 5)] >> (x & 31)) & 1;
      expect(
        allTiles(size).map((it) =>
          has(planes.visible, it) ? 255 : has(planes.explored, it) * 115,
        ),
      ).toEqual(plainBrightness(size, frames));
      expect(fogFromPlanes(planes)).toStrictEqual(fog);
    }),
  );
});

test('every tile, and the share explored, agree with a plain model', () => {
  fc.assert(
    fc.property(anyHistory, ([size, frames]) => {
      const fog = replay(size, frames);
      const expected = plainBrightness(size, frames);
      expect(allTiles(size).map((tile) => brightnessAt(fog, tile))).toEqual(expected);
      expect(allTiles(size).map((tile) => fogStateAt(fog, tile))).toEqual(
        expected.map((it) => STATES[it]),
      );
      expect([...fogTexture(fog)]).toEqual(expected);
      expect(exploredShare(fog)).toBe(expected.filter(Boolean).length / expected.length);
    }),
    { numRuns: 200 },
  );
});

test('a small disc is the same at every place in a word', () => {
  const size = { width: 100, height: 33 };
  for (const radius of [0, 1.5, 8, 15, 15.99, 16]) {
    for (let x = 14; x < 50; x++) {
      const frames = [[{ x, y: 16, radius }]];
      expect(fogTexture(replay(size, frames)).join()).toBe(plainBrightness(size, frames).join());
    }
  }
});

test('a texture holds any rectangle, in any levels', () => {
  const withCorners = anyHistory.chain(([size, frames]) =>
    fc.tuple(fc.constant(replay(size, frames)), anyTile(size), anyTile(size)),
  );
  fc.assert(
    fc.property(withCorners, ([fog, a, b]) => {
      const rect = {
        x: Math.min(a.x, b.x),
        y: Math.min(a.y, b.y),
        width: Math.abs(a.x - b.x) + 1,
        height: Math.abs(a.y - b.y) + 1,
      };
      const brightness = { unexplored: 9, visible: 200 };
      const out = new Uint8Array(rect.width * rect.height + 1).subarray(1);
      expect(fogTexture(fog, { rect, brightness, out })).toBe(out);
      expect([...out]).toEqual(
        allTiles(rect).map(({ x, y }) =>
          brightnessAt(fog, { x: rect.x + x, y: rect.y + y }, brightness),
        ),
      );
      expect(out.every((level) => [9, 115, 200].includes(level))).toBe(true);
    }),
  );
});

test('the changes between two fogs, their rectangle and their union agree with a plain model', () => {
  fc.assert(
    fc.property(anyHistory, ([size, frames]) => {
      const halves = [frames.slice(0, -1), frames.slice(1)];
      const fogs = halves.map((it) => replay(size, it));
      const [before, after] = halves.map((it) => plainBrightness(size, it));
      const changes = allTiles(size)
        .map((tile, i) => ({ ...tile, from: STATES[before[i]], to: STATES[after[i]] }))
        .filter(({ from, to }) => from !== to);
      expect(diffFogs(...fogs)).toEqual(changes);

      const [xs, ys] = [changes.map(({ x }) => x), changes.map(({ y }) => y)];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      const rect = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
      expect(changedFogRect(...fogs)).toEqual(changes.length ? rect : null);
      expect([...fogTexture(uniteFogs(fogs))]).toEqual(
        before.map((it, i) => Math.max(it, after[i])),
      );
    }),
  );
});

test('an update shares what it does not change', () => {
  const sources = [{ x: 9, y: 9, radius: 8 }];
  const fog = replay({ width: 40, height: 40 }, [sources]);
  expect(updateFog(fog, sources)).toBe(fog);
  expect(updateFog(fog, []).exploredChunks).toBe(fog.exploredChunks);
  expect(uniteFogs([fog, updateFog(fog, [])])).toBe(fog);
});

test('each kind of source has its radius, which a game can change', () => {
  const kinds = [
    'castle',
    'adventurer',
    'mage',
    'ranger',
    'defensiveBuilding',
    'building',
    'stronghold',
  ];
  expect(kinds.map((kind) => sightRadius({ kind, attackRange: 6, size: 2 }))).toEqual([
    30, 8, 9, 9, 14, 5, 10,
  ]);
  expect(sightRadius({ kind: 'mage', attackRange: 6 }, { mage: 1 })).toBe(7);
});

const fog = createFog({ width: 8, height: 8 });
const source = { x: 1, y: 1, radius: 1 };

test.each([
  [/sources\[1\]\.x/, () => updateFog(fog, [source, { ...source, x: Number.NaN }])],
  [/sources\[0\]\.y/, () => updateFog(fog, [{ ...source, y: '1' }])],
  [/sources\[0\]\.radius/, () => updateFog(fog, [{ ...source, radius: -1 }])],
  [/sources\[0\]\.radius/, () => updateFog(fog, [{ x: 1, y: 1 }])],
  [/sources must be an array/, () => updateFog(fog, source)],
  [/map\.width/, () => createFog({ width: 0.5, height: 1 })],
  [/tile must/, () => brightnessAt(fog, { x: 8, y: 0 })],
  [/brightness\.explored/, () => fogTexture(fog, { brightness: { explored: 256 } })],
  [/rect\.height/, () => fogTexture(fog, { rect: { x: 0, y: 4, width: 1, height: 5 } })],
  [/out must be 64 bytes/, () => fogTexture(fog, { out: new Uint8Array(63) })],
  [/after must be 8 × 8/, () => diffFogs(fog, createFog({ width: 9, height: 8 }))],
  [/fogs\[1\]/, () => uniteFogs([fog, createFog({ width: 8, height: 9 })])],
  [/at least one/, () => uniteFogs([])],
  [/watcher\.kind/, () => sightRadius({ kind: 'toString' })],
  [/watcher\.attackRange/, () => sightRadius({ kind: 'ranger' })],
])('a bad argument is named: %s', (message, call) => {
  expect(call).toThrow(message);
});
