import { closeSteps, createMap } from '@x/iso-map';

// Small Tiled files and maps for the unit tests, the fuzzer and the checks against Tiled itself.

const CLASSES = ['Meadow', 'Forest', 'Mountains', 'Water', 'Town', 'Road', 'Swamp', 'Desert'];

/** Gids 1 to 8 are the default terrains, by class. */
export const tileset = { name: 'land', tiles: CLASSES.map((type, id) => ({ id, type })) };
export const tilesXml = CLASSES.map((type, id) => `<tile id="${id}" type="${type}"/>`).join('\n');

export const properties = (values) =>
  Object.entries(values).map(([name, value]) => ({ name, value }));

export const tileLayer = (data, fields = {}) => ({
  type: 'tilelayer',
  name: 'Ground',
  width: 3,
  height: 2,
  data,
  ...fields,
});

export const objectLayer = (objects, fields = {}) => ({
  type: 'objectgroup',
  name: 'Things',
  objects: objects.map((object, i) => ({ id: i + 1, ...object })),
  ...fields,
});

export function tmj(layers, fields = {}) {
  const size = { width: 3, height: 2, tilewidth: 64, tileheight: 32 };
  const tilesets = [{ firstgid: 1, ...tileset }];
  return JSON.stringify(
    { orientation: 'isometric', ...size, tilesets, layers, ...fields },
    null,
    1,
  );
}

export const tmx = (body, size = 'width="3" height="2"') => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="isometric" ${size} tilewidth="64" tileheight="32">
 <tileset firstgid="1" name="land">${tilesXml}</tileset>
 ${body}
</map>
`;

export const toBytes = (gids) => Buffer.from(Uint32Array.from(gids).buffer);

/** Uses every field of version 1, with names and numbers that XML and Tiled's rounding would spoil. */
export function firstOddMap(width = 14, height = 11) {
  const names = [
    '',
    ' a\tb\r\n',
    '<&"\'>',
    'Żółw 😀',
    '\0\x1b\ud800\uffff',
    'Twin',
    'Twin',
    'Blocked',
    '7',
  ];
  const terrainTypes = names.map((name, i) => ({
    name,
    cost: i === 3 ? null : 0.1 + i / 3,
    height: [-0, 1e-9, -1 / 3, 1e21][i % 4],
    enemies: names.slice(i),
  }));
  const terrain = new Uint8Array(width * height).map((_, i) => ((i * i) % 13) % names.length);
  const map = createMap({ width, height, terrain, terrainTypes });
  return {
    ...map,
    relief: map.relief.map((_, i) => i * 37),
    blocked: map.blocked.map((_, i) => +(i % 11 === 3)),
    castle: { x: width - 1, y: 0 },
    chests: [
      { x: 3, y: height - 1, gold: 0xffffffff },
      { x: 0, y: 0, gold: 0 },
    ],
    strongholds: [
      { x: 4, y: 3, size: 4 },
      { x: 0, y: 2, size: 11 },
    ],
  };
}

/** With the fields of version 2 too. */
export function secondOddMap(width = 14, height = 11) {
  const map = firstOddMap(width, height);
  const isBuilt = (i) => i >= 2 * width && i < 4 * width && [1, 2].includes(i % width);
  return {
    ...map,
    terrainTypes: map.terrainTypes.map((type, i) => (i === 1 ? { ...type, music: ['é'] } : type)),
    uplift: { levels: map.relief.map((_, i) => (i % 3) - 1), min: -1, max: 1 },
    blocked: map.blocked.map((blocked, i) => blocked | +isBuilt(i)),
    starts: [
      { x: 1, y: 1 },
      { x: 0, y: 3 },
    ],
    strongholds: map.strongholds.map((hold) => ({ ...hold, side: 'orcs', boss: { hp: 1 / 3 } })),
    buildings: [
      { kind: '007', side: ' <blue> ', x: 1, y: 2, width: 2, height: 1, data: { names: ['\0é'] } },
      { kind: 'a\r\nb', x: 1, y: 3, width: 2, height: 1, level: 1e-9 },
    ],
  };
}

/** With every later field too. */
export function oddMap(width = 14, height = 11) {
  const map = secondOddMap(width, height);
  const [gate, other] = map.buildings;
  const own = { loot: 'sword', rare: true, odds: 0.125, fine: 1 / 3, '': 1, fields: [], blank: '' };
  const [here, east, south] = [
    { x: 3, y: 2 },
    { x: 4, y: 2 },
    { x: 3, y: 3 },
  ];
  return {
    ...closeSteps(map, [
      { from: here, to: east },
      { from: east, to: here },
      { from: south, to: here },
    ]),
    properties: { ...own, terrainTypes: 'mine' },
    season: 'winter',
    chests: map.chests.map((chest) => ({ ...chest, ...own, Gold: 'fake' })),
    buildings: [
      { ...gate, openTo: ['red', 'blue'] },
      { ...other, openTo: ['a, b'] },
    ],
  };
}

/** 20 × 20 gids, packed by `zstd -19`. */
export const zstdSample = {
  gids: Array.from({ length: 400 }, (_, i) => 1 + ((((i * i * i) >> 3) % 13) % 8)),
  packed: Buffer.from(
    'KLUv/QRoFQMAAscIh1MxEiHlmwN9iC4Zm12fLgZ8Fx/R+IQeRr6H+S5dwPXwXVcbqFBcqLFpM1DGBGjnARA+HhRL+/+/AZ2Mpjxl57kzBnzbbjaQw3DE8zFsWL+yppZb9cPXB6Z7u8djaApYbz/D',
    'base64',
  ),
};
