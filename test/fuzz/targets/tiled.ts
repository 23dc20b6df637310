import { deepStrictEqual } from 'node:assert';
import { deflateSync, gzipSync } from 'node:zlib';
import { createMap } from '@x/iso-map';
import {
  exportHeights,
  exportTiled,
  importHeights,
  importTiled,
  TILED_LIMITS,
} from '@x/iso-map/tiled';
import {
  objectLayer,
  oddMap,
  properties,
  tileLayer,
  tileset,
  tilesXml,
  tmj,
  tmx,
  toBytes,
  zstdSample,
} from '../../../packages/iso-map/test/tiled-files';
import type { FuzzTarget } from '../target';

const small = { tileWidth: 16 };
const gids = [1, 2, 0, 4, 2 ** 31 + 5, 6];
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const tsx = `<tileset name="land" objectalignment="top">${tilesXml}<tileoffset x="1" y="2"/>
  <image source="land.png" width="64" trans="ff00ff"/><grid orientation="isometric" width="8" height="4"/>
  <tile id="1"><animation><frame tileid="2" duration="9"/></animation>
    <objectgroup><object width="9" height="4"><capsule/></object><object><polyline points="0,0 0,4"/></object></objectgroup></tile>
  <wangsets><wangset><wangcolor name="Sea"/><wangtile tileid="9" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>`;
const template =
  '<template><tileset firstgid="1" source="land.tsx"/><object gid="1" type="Castle"/></template>';
const files = { tilesets: { 'land.tsx': tsx }, templates: { 'castle.tx': template } };

function packedMap(compression, bytes, side, layers = 1) {
  const size = { width: side, height: side };
  const layer = tileLayer(base64(bytes), { encoding: 'base64', compression, ...size });
  return tmj(Array(layers).fill(layer), size);
}

const chunked = (...corners) => {
  const chunks = corners.map(([x, y]) => ({ x, y, width: 3, height: 2, data: gids }));
  return tmj([{ type: 'tilelayer', chunks }], { infinite: true });
};

/** An export is checked against the model's rules. A huge map's would only slow the run. */
function check({ map }) {
  const { width, height, terrain, relief, blocked } = map;
  deepStrictEqual([terrain.length, relief.length, blocked.length], Array(3).fill(width * height));
  if (width * height < 1e5) deepStrictEqual(importTiled(exportTiled(map, small).tmj).map, map);
}

const json: FuzzTarget = {
  name: 'importTiled, JSON',
  samples: () => [
    exportTiled(oddMap(5, 4), small).tmj,
    chunked([-3, 0], [3, 2]),
    tmj(
      [
        tileLayer(gids),
        objectLayer([{ width: 50, height: 9, ellipse: true }], { name: 'collision' }),
      ],
      {
        orientation: 'staggered',
        tilesets: [
          { firstgid: 1, terrains: [{ name: 'Sea' }], tiles: { 0: { terrain: [0, 0, 0, -1] } } },
        ],
      },
    ),
    tmj([
      { type: 'group', name: 'All', offsetx: 4, layers: [tileLayer(gids), { type: 'imagelayer' }] },
      objectLayer([
        { type: 'Chest', x: 40, y: 9, properties: properties({ gold: 3 }) },
        { type: 'Stronghold', width: 64, height: 64, rotation: 5 },
      ]),
    ]),
  ],
  read: (input) => importTiled(input),
  check,
  pastLimits: {
    'file size': () => new Uint8Array(TILED_LIMITS.fileBytes + 1),
    nesting: () => `{"layers":${'[{"layers":'.repeat(100_000)}`,
    'objects and arrays': () => `{"layers":[${'{},'.repeat(TILED_LIMITS.elements)}{}]}`,
    values: () => `{"layers":[${'0,'.repeat(TILED_LIMITS.values + 1)}0]}`,
    'layers and objects': () => tmj([objectLayer(Array(TILED_LIMITS.entries).fill({}))]),
    'name length': () => tmj([tileLayer(gids, { name: 'a'.repeat(TILED_LIMITS.nameLength + 1) })]),
    'map side, with all its cells': () =>
      tmj([tileLayer([], { width: 4097, height: 4097 })], { width: 4097, height: 4097 }).replace(
        '[]',
        `[${'1,'.repeat(4097 ** 2 - 1)}1]`,
      ),
    'far-apart chunks': () => chunked([-2e9, 0], [2e9, 2e9]),
    cells: () => packedMap('zlib', deflateSync(Buffer.alloc(4 * 4096 ** 2)), 4096, 9),
  },
};

const xml: FuzzTarget = {
  name: 'importTiled, XML',
  samples: () => [
    tmx(`<tileset firstgid="20" source="land.tsx"/>
      <group name="All"><layer width="3" height="2"><data encoding="csv">${gids}</data></layer></group>
      <layer width="3" height="2"><data>${'<tile gid="21"/><tile/>'.repeat(3)}</data></layer>
      <objectgroup offsety="2"><object template="castle.tx" x="40" y="9"/>
        <object type="Chest"><properties><property name="gold" type="int" value="3"/></properties></object>
      </objectgroup>
      <objectgroup name="collision"><object><polygon points="0,0 90,5 3,60"/></object></objectgroup>`),
    tmx(
      `<layer><data encoding="base64"><chunk x="-3" y="4" width="3" height="2">${base64(toBytes(gids))}</chunk></data></layer>`,
      'width="3" height="2" infinite="1"',
    ),
  ],
  read: (input) => importTiled(input, files),
  check,
  pastLimits: {
    nesting: () => tmx('<group>'.repeat(100_000)),
    elements: () => tmx('<group/>'.repeat(TILED_LIMITS.elements)),
  },
};

const external: FuzzTarget = {
  name: 'importTiled, tilesets',
  samples: () => [tsx, JSON.stringify(tileset)],
  read: (input) =>
    importTiled(tmj([tileLayer(gids)], { tilesets: [{ firstgid: 1, source: 'a' }] }), {
      tilesets: { a: input },
    }),
  check,
  pastLimits: { elements: () => `<tileset>${'<tile/>'.repeat(TILED_LIMITS.elements)}</tileset>` },
};

/** The packed bytes themselves are mutated, since damage to their base64 seldom gets that far. */
function layerData(compression, sample, bomb): FuzzTarget {
  return {
    name: `importTiled, ${compression} layers`,
    samples: () => [sample],
    read: (input) => importTiled(packedMap(compression, input, 20), { mapping: () => 0 }),
    check,
    pastLimits: { expansion: bomb },
  };
}

const field = createMap({ width: 5, height: 4 });
const heights: FuzzTarget = {
  name: 'importHeights',
  samples: () => [exportHeights(field).png],
  read: (input) => ({ map: importHeights(field, input) }),
  check,
  pastLimits: {},
};

const cells = toBytes(zstdSample.gids);
const zeros = () => Buffer.alloc(1e8);
/** A header, then blocks that each stand for 128 kB: 13 GB in all. */
const zstdBomb = () => Buffer.from(`28b52ffd00f8${'02001000'.repeat(1e5)}03001000`, 'hex');

export default [
  json,
  xml,
  external,
  heights,
  layerData('zlib', deflateSync(cells), () => deflateSync(zeros())),
  layerData('gzip', gzipSync(cells), () => gzipSync(zeros())),
  layerData('zstd', zstdSample.packed, zstdBomb),
];
