import {
  createFog,
  createMap,
  defaultTerrainTypes,
  generateMap,
  placeBuilding,
  selectBrush,
  setBlocked,
  updateFog,
} from '@x/iso-map';
import { decodeFog, decodeMap, encodeFog, encodeMap } from '@x/iso-map/save';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyTile } from './plain';
import { bodyOf, fixture, mend, refusal, savedFog, savedMap, withBody } from './saved';

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\uFEFFmark'));
const anyType = fc.record(
  {
    name: text,
    cost: fc.option(fc.double({ min: 0.1, max: 100, noNaN: true })),
    height: fc.double({ noNaN: true, noDefaultInfinity: true }).map((it) => it + 0), // JSON has no −0
    enemies: fc.array(text, { maxLength: 3 }),
  },
  { noNullPrototype: true },
);
const anyMap = fc
  .tuple(
    fc.integer({ min: 1, max: 19 }),
    fc.integer({ min: 1, max: 9 }),
    fc.array(anyType, { minLength: 1 }),
  )
  .chain(([width, height, terrainTypes]) => {
    const length = { minLength: width * height, maxLength: width * height };
    const tile = anyTile({ width, height });
    const carrying = (name, value) =>
      fc.tuple(tile, value).map(([place, it]) => ({ ...place, [name]: it }));
    return fc
      .record({
        terrain: fc.uint8Array({ ...length, max: terrainTypes.length - 1 }),
        relief: fc.int8Array(length),
        blocked: fc.uint8Array({ ...length, max: 1 }),
        castle: fc.option(tile),
        chests: fc.uniqueArray(carrying('gold', fc.nat()), { selector: ({ x, y }) => `${x},${y}` }),
        strongholds: fc.array(carrying('size', fc.integer({ min: 1, max: 4096 }))),
      })
      .map(({ castle, ...rest }) => ({
        width,
        height,
        terrainTypes,
        buildings: [],
        ...rest,
        ...(castle && { castle }),
      }));
  });

test('any map comes back exactly', () => {
  fc.assert(
    fc.property(anyMap, (map) => {
      expect(decodeMap(encodeMap(map))).toStrictEqual(map);
    }),
  );
});

test.each([1, 2, 3])('default world %i comes back exactly, from at most 500 kB', (seed) => {
  const world = generateMap({ seed });
  const { terrain, relief, blocked, ...rest } = setBlocked(
    world,
    selectBrush(world, world.castle, 3),
    true,
  );
  const file = encodeMap({ terrain, relief, blocked, ...rest });
  expect(file.length).toBeLessThanOrEqual(500_000);
  const loaded = decodeMap(file);
  expect(loaded).toMatchObject(rest);
  for (const [name, grid] of Object.entries({ terrain, relief, blocked })) {
    expect(Buffer.from(loaded[name].buffer).equals(Buffer.from(grid.buffer))).toBe(true);
  }
});

test("buildings, uplift, starts and the game's own fields come back, whatever their order", () => {
  const terrainTypes = defaultTerrainTypes.map((type, i) => ({
    ...type,
    yields: { wood: i, gold: [null] },
  }));
  const hills = createMap({
    width: 4,
    height: 2,
    relief: [0, 8128, -8128, 300, 1, 2, 3, 4],
    terrainTypes,
  });
  const inn = {
    kind: 'inn',
    x: 0,
    y: 1,
    width: 2,
    height: 1,
    side: 'red',
    data: { b: 1, a: '\uD800' },
    level: 2,
  };
  const map = { ...placeBuilding(hills, inn), starts: [{ x: 3, y: 1 }], name: 'Łąka' };
  const loaded = decodeMap(encodeMap(map));
  expect(loaded).toStrictEqual(map);
  expect(Object.keys(loaded.buildings[0].data)).toEqual(['b', 'a']);
  const reversed = (record) => Object.fromEntries(Object.entries(record).reverse());
  expect(encodeMap(reversed({ ...map, buildings: [reversed(inn)] }))).toEqual(encodeMap(map));
});

test('the largest and emptiest map comes back', () => {
  const loaded = decodeMap(encodeMap(createMap({ width: 4096, height: 4096, terrain: 7 })));
  expect([loaded.terrain.length, loaded.terrain.at(-1)]).toEqual([4096 * 4096, 7]);
});

test.each([1, 31, 32, 33, 1000])('a fog %i wide comes back exactly', (width) => {
  const frames = [[{ x: width, y: 3, radius: 20 }], [{ x: 0, y: 9, radius: 4 }]];
  const fog = frames.reduce(
    (fog, sources) => updateFog(fog, sources),
    createFog({ width, height: 12 }),
  );
  expect(decodeFog(encodeFog(fog))).toStrictEqual(fog);
});

test('a body is laid out as the format says', () => {
  const body = bodyOf(encodeMap(savedMap));
  expect([...body.subarray(0, 9)]).toEqual([0, 1, 1, 1, 255, 255, 255, 0, 1]);
  expect([...body.subarray(9, 14)]).toEqual([128, 255, 129, 255, 2]);
  expect([...body.subarray(18, 21)]).toEqual([0b10, 1, 0]);
  expect(body.readUInt32LE(21)).toBe(body.length - 25);
  const { width, height, terrain, relief, blocked, ...details } = savedMap;
  expect(JSON.parse(body.subarray(25))).toEqual(details);
});

describe.each([
  {
    name: 'version-1.isomap',
    decode: decodeMap,
    encode: encodeMap,
    model: savedMap,
    other: decodeFog,
  },
  {
    name: 'version-1.isofog',
    decode: decodeFog,
    encode: encodeFog,
    model: savedFog,
    other: decodeMap,
  },
])('$name', ({ name, decode, encode, model, other }) => {
  const file = fixture(name);
  const codeFor = (bytes) => refusal(() => decode(bytes)).code;
  const withU16 = (offset, value) => {
    const changed = Buffer.from(file);
    changed.writeUInt16LE(value, offset);
    return mend(changed);
  };

  test('opens from a Buffer, a view or an ArrayBuffer, and keeps no hold on it', () => {
    const padded = Uint8Array.of(9, ...file, 9);
    const models = [file, padded.subarray(1, -1), new Uint8Array(file).buffer].map(decode);
    padded.fill(0);
    expect(models).toStrictEqual([model, model, model]);
  });

  test("agrees with Node's zlib and CRC-32", () => {
    const written = encode(model);
    expect(new Uint8Array(mend(written))).toEqual(written);
    expect(decode(withBody(written, bodyOf(written)))).toStrictEqual(model);
  });

  test('is refused when cut short anywhere, or with any bit flipped', () => {
    for (let i = 0; i < file.length; i++) {
      expect(codeFor(file.subarray(0, i))).toBe('truncated');
      for (let bit = 0; bit < 8; bit++) {
        const code = codeFor(new Uint8Array(file).with(i, file[i] ^ (1 << bit)));
        if (i >= 18) expect(code).toBe('bad-checksum');
      }
    }
  });

  test('is refused with a code for each fault', () => {
    const body = bodyOf(file);
    expect(refusal(() => other(file)).code).toBe('bad-magic');
    expect(refusal(() => decode(withU16(4, 9))).message).toMatch(/version 1.*, found 9.*newer/);
    expect([withU16(6, 4097), withU16(8, 65_535)].map(codeFor)).toEqual(['too-large', 'too-large']);
    expect(codeFor(withU16(6, 0))).toBe('out-of-range');
    expect(codeFor(Uint8Array.of(...file, 0))).toBe('trailing-content');
    expect(codeFor(withBody(file, body, 2 ** 31))).toBe('too-large');
    expect(codeFor(withBody(file, body, body.length - 1))).toBe('bad-compression');
    expect(codeFor(withBody(file, body.subarray(1), body.length))).toBe('bad-compression');
    expect(codeFor(withBody(file, body.subarray(0, -1)))).toBe('truncated');
  });
});

test('a sound file of an unsound model is refused', () => {
  const changed = (file, offset, value) =>
    withBody(file, new Uint8Array(bodyOf(file)).with(offset, value));
  const [map, fog] = [fixture('version-1.isomap'), encodeFog(savedFog)];
  expect(refusal(() => decodeMap(changed(map, 0, 2))).path).toBe('terrain[0]');
  expect(refusal(() => decodeMap(changed(map, 26, 0xff))).path).toBe('terrainTypes[0]');
  expect(refusal(() => decodeMap(changed(map, -6, 3))).path).toBe('strongholds[0]');
  expect(refusal(() => decodeFog(changed(fog, 4, 0xff))).path).toBe('explored[1]');
  expect(refusal(() => decodeFog(changed(fog, 16, 1))).path).toBe('visible[0]');
});

const [chest] = savedMap.chests;
const named = (name) => ({ terrainTypes: savedMap.terrainTypes.map((it) => ({ ...it, name })) });

test.each([
  ['width', { width: 4097 }],
  ['relief', { relief: new Uint8Array(9) }],
  ['terrain', { terrain: new Uint8Array(8) }],
  ['blocked[0]', { blocked: new Uint8Array(9).fill(2) }],
  ['castle', { castle: { x: 0.5, y: 0 } }],
  ['chests[0].gold', { chests: [{ ...chest, gold: -1 }] }],
  ['chests[1]', { chests: [chest, chest] }],
  ['terrainTypes[0].name', named(4)],
  ['buildings[0]', { buildings: [{ kind: 'hut', x: 0, y: 0, width: 2, height: 1 }] }],
  ['buildings[1]', { buildings: Array(2).fill({ kind: 'hut', x: 1, y: 0, width: 1, height: 1 }) }],
  ['chests[0].opened', { chests: [{ ...chest, opened: new Date(0) }] }],
  ['map', { notes: 'long'.repeat(9_000_000) }],
])('a map with a bad %s is not saved', (path, change) => {
  expect(refusal(() => encodeMap({ ...savedMap, ...change })).path).toBe(path);
});
