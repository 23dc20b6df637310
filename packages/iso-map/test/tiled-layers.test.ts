import { deflateSync, gzipSync } from 'node:zlib';
import { importTiled } from '@x/iso-map/tiled';
import { describe, expect, test } from 'vitest';
import { tileLayer, tmj, tmx, toBytes, zstdSample } from './tiled-files';

const refusal = (code, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });
const terrainOf = (file, options?) => [...importTiled(file, options).map.terrain];
const packed = (compression, bytes, size = {}) =>
  tmj([tileLayer(bytes.toString('base64'), { encoding: 'base64', compression, ...size })], size);
const xmlLayer = (attributes, data) =>
  tmx(`<layer width="3" height="2"><data ${attributes}>\n ${data}\n</data></layer>`);

const gids = [1, 2, 3, 4, 5, 6];
const bytes = toBytes(gids);

describe('encodings', () => {
  test.each([
    ['an array', tmj([tileLayer(gids)])],
    ['an array of 1.0', tmj([tileLayer(gids)]).replace(/(\[\s+1),/, '$1.0,')],
    ['base64', packed('', bytes)],
    ['zlib', packed('zlib', deflateSync(bytes))],
    ['gzip', packed('gzip', gzipSync(bytes))],
    ['CSV', xmlLayer('encoding="csv"', '1,2,3,\r\n4, 5,6')],
    [
      'wrapped base64',
      xmlLayer('encoding="base64"', bytes.toString('base64').replace(/.{8}/g, '$&\n')),
    ],
    ['elements', xmlLayer('', gids.map((gid) => `<tile gid="${gid}"/>`).join(''))],
    ['flip flags', tmj([tileLayer(gids.map((gid, i) => gid + i * 3 * 2 ** 28))])],
  ])('cells are read from %s', (_, file) => {
    expect(terrainOf(file)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('cells are read from zstd', () => {
    const file = packed('zstd', zstdSample.packed, { width: 20, height: 20 });
    expect(terrainOf(file)).toEqual(zstdSample.gids.map((gid) => gid - 1));
  });

  test.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('a long %s layer is read, and refused if it holds more than its size', (compression, pack) => {
    const terrain = Array.from({ length: 90_000 }, (_, i) => Math.imul(i * i, 0x9e3779b1) >>> 29);
    const data = pack(toBytes(terrain.map((terrain) => terrain + 1)));
    expect(terrainOf(packed(compression, data, { width: 300, height: 300 }))).toEqual(terrain);
    expect(() => importTiled(packed(compression, data))).toThrow(/holds more/);
  });

  const spoil = (data, fromEnd) => data.map((byte, i) => byte ^ +(i === data.length - fromEnd));
  // One literal, then 40,959 copies of 65,539 bytes each.
  const endless = Buffer.from('28b52ffd20c05500000801ffff205400003401', 'hex');
  test.each([
    [tmj([tileLayer([1, 2])]), /6 cells, found 2 \(at layer "Ground"/],
    [tmj([tileLayer([1, 2, 3, 4, 5, -6])]), /cell 5, found -6/],
    [tmj([tileLayer([1, 2, 3, 4, 5, 2 ** 32])]), /cell 5, found "4294967296/],
    [xmlLayer('encoding="csv"', '1;2;3'), /cell 0, found "1;"/],
    [xmlLayer('encoding="csv"', '1,2 3,4,5,6,7'), /cell 1, found "2 3"/],
    [xmlLayer('encoding="csv"', '1,,3,4,5,6'), /cell 1, found ","/],
    [xmlLayer('encoding="base64"', '!!'), /Expected base64/],
    [xmlLayer('encoding="hex"', '00'), /csv or base64, found "hex"/],
    [packed('lzma', bytes), /zlib, gzip or zstd, found "lzma"/],
    [packed('zlib', deflateSync(bytes.subarray(4))), /6 cells, found 5/],
    [packed('zlib', spoil(deflateSync(bytes), 1)), /checksum/],
    [packed('gzip', spoil(gzipSync(bytes), 8)), /checksum/],
    [packed('zstd', zstdSample.packed), /holds more/],
    [packed('zstd', endless), /holds more/],
    [packed('zstd', spoil(zstdSample.packed, 1), { width: 20, height: 20 }), /checksum/],
  ])('bad layer data %# is refused with its cause', (file, message) => {
    expect(() => importTiled(file)).toThrow(refusal('bad-layer-data', message));
  });
});

describe('several layers', () => {
  const roofs = tileLayer([0, 0, 5, 0, 0, 0], { name: 'Roofs', visible: false });
  const file = tmj([
    tileLayer([1, 1, 1, 1, 0, 0]),
    { type: 'imagelayer', name: 'Sky', image: 'sky.png' },
    {
      type: 'group',
      name: 'Village',
      layers: [tileLayer([0, 6, 6, 0, 6, 0]), roofs, tileLayer(Array(6).fill(0), { name: 'New' })],
    },
  ]);

  test('the topmost tile wins, hidden or not, and an empty cell is Water', () => {
    expect(terrainOf(file)).toEqual([0, 5, 4, 0, 5, 3]);
  });

  test('a layer that overhangs the map makes it larger, as Tiled draws it', () => {
    const { map, assumptions } = importTiled(tmj([tileLayer(gids, { width: 6, height: 1 })]));
    expect([map.width, map.height, map.terrain[5]]).toEqual([6, 2, 5]);
    expect(assumptions).toMatchObject([{ kind: 'map-size' }]);
  });

  test('layers that gave nothing are listed, unless they are empty', () => {
    expect(importTiled(file).unusedLayers).toEqual([{ name: 'Sky', type: 'imagelayer' }]);
  });

  test('the caller can leave layers out and choose the terrain of empty cells', () => {
    const result = importTiled(file, {
      skipLayer: ({ visible }) => !visible,
      emptyTerrain: 'Desert',
    });
    expect([...result.map.terrain]).toEqual([0, 5, 5, 0, 5, 7]);
    expect(result.unusedLayers.map(({ name }) => name)).toContain('Village/Roofs');
  });

  test('without Water, an empty cell is the first impassable terrain, or else an error', () => {
    const land = { name: 'Meadow', cost: 1, height: 0, enemies: [] };
    const lava = { ...land, name: 'Lava', cost: null };
    const half = tmj([tileLayer([1, 1, 1, 1, 0, 1])]);
    expect(terrainOf(half, { terrainTypes: [land, lava] })).toEqual([0, 0, 0, 0, 1, 0]);
    expect(() => importTiled(half, { terrainTypes: [land] })).toThrow(
      refusal('empty-cell', /\(1, 1\)/),
    );
  });
});

describe('an infinite map', () => {
  const chunk = (x, y, data) => ({ x, y, width: 2, height: 2, data });
  const infinite = (...chunks) => tmj([{ type: 'tilelayer', chunks }], { infinite: true });

  test('is cut to its tiles', () => {
    const { map, origin } = importTiled(
      infinite(chunk(-2, -2, [0, 0, 0, 2]), chunk(0, 0, [0, 3, 0, 0])),
    );
    expect(origin).toEqual({ x: -1, y: -1 });
    expect([map.width, ...map.terrain]).toEqual([3, 1, 3, 3, 3, 3, 2]);
  });

  test('with no tiles is Water, at its stated size', () => {
    expect(terrainOf(infinite())).toEqual(Array(6).fill(3));
  });

  test.each([4096, 2e9])('with tiles %d apart is too large', (x) => {
    const file = infinite(chunk(0, 0, [1, 0, 0, 0]), chunk(x, 0, [1, 0, 0, 0]));
    expect(() => importTiled(file)).toThrow(refusal('too-large', /4096 tiles a side/));
  });
});

describe('the file', () => {
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const json = tmj([tileLayer(gids)]);
  const xml = xmlLayer('encoding="csv"', '1,2,3,\n4,5,6');

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['blank lines', (text) => `\n${text}\n\n`],
    ['tabs', (text) => text.replace(/^ +/gm, '\t')],
  ])('reads the same with %s', (_, change) => {
    for (const text of [json, xml]) expect(importTiled(change(text))).toEqual(importTiled(text));
  });

  test('reads the same with its keys in another order', () => {
    expect(importTiled(JSON.stringify(JSON.parse(json), sorted))).toEqual(importTiled(json));
  });

  test.each([
    ['', 'not-tiled', /an empty file/],
    ['PK', 'not-tiled', /neither XML nor JSON/],
    ['<tileset/>', 'not-tiled', /found a file of type "tileset"/],
    [`${json}}`, 'bad-json', new RegExp(`line ${json.split('\n').length}`)],
    [xml.slice(0, -9), 'bad-xml', /line/],
    [xml.replace('width="3"', 'width="wide"'), 'bad-field', /"wide" \(at width/],
    [tmj([], { width: 0 }), 'out-of-range', /0 × 2/],
    [tmj([], { height: 4097 }), 'too-large', /3 × 4097/],
    [tmj([], { properties: 1 }), 'bad-field', /properties/],
    [tmj([], { orientation: 'staggered', width: 4000, height: 4000 }), 'too-large', /diagonals/],
    [tmj([], { orientation: 'hexagonal' }), 'unsupported-orientation', /hexagonal/],
  ])('%# is refused with its cause', (file, code, message) => {
    expect(() => importTiled(file)).toThrow(refusal(code, message));
  });
});
