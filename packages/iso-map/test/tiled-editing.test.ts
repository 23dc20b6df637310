import {
  closeSteps,
  createMap,
  flattenGround,
  generateMap,
  heightAt,
  placeBuilding,
  Terrain,
} from '@x/iso-map';
import { decodeMap, encodeMap } from '@x/iso-map/save';
import { exportTiled, importTiled } from '@x/iso-map/tiled';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectLayer, properties, tileLayer, tmj } from './tiled-files';

// A map on its way out to a designer, and back.

function edited(map, edit = () => {}) {
  const file = JSON.parse(exportTiled(map, { tileWidth: 16 }).tmj);
  edit(Object.fromEntries(file.layers.map((layer) => [layer.name, layer])));
  return importTiled(JSON.stringify(file), { strict: true });
}

const field = createMap({ width: 5, height: 4 });

test('custom properties are kept through a save and an export, as properties', () => {
  const things = ['Castle', 'Chest', 'Stronghold'].map((type, i) => ({
    type,
    x: 32 * i,
    properties: properties({ gold: 1, size: 1, story: type }),
  }));
  const file = tmj([tileLayer([1, 1, 1, 1, 1, 1]), objectLayer(things)], {
    properties: properties({ music: 'dawn.ogg' }),
  });
  const out = JSON.parse(exportTiled(decodeMap(encodeMap(importTiled(file).map))).tmj);
  expect(out.properties).toContainEqual({ name: 'music', type: 'string', value: 'dawn.ogg' });
  for (const { type, properties } of out.layers[1].objects) {
    expect(properties).toContainEqual({ name: 'story', type: 'string', value: type });
  }
  expect(out.layers[1].objects).toHaveLength(3);
});

test.each([
  ['Mountains', 1.375, 'Road', 1.375],
  ['Mountains', 9.25, 'Meadow', 9.25],
  ['Meadow', 0.25, 'Mountains', 3],
  ['Water', -1, 'Road', 0],
])('%s at %d, painted with %s, is at %d', (was, height, now, expected) => {
  const tile = { x: 0, y: 0 };
  const map = flattenGround(
    createMap({ width: 2, height: 1, terrain: [Terrain[was], 0] }),
    [tile],
    height,
  );
  const rough = { ...map, relief: map.relief.map((steps) => steps || -90) };
  const back = edited(rough, ({ Terrain: layer }) => layer.data.fill(Terrain[now] + 1, 0, 1)).map;
  expect([heightAt(back, tile), back.relief[1]]).toEqual([expected, -90]);
});

test('a road over the mountains of a version 2 export is no pit', () => {
  const land = generateMap({ seed: 7, width: 250, height: 250 });
  // This one was dug on purpose.
  const world = flattenGround(land, [land.castle], -3);
  const file = JSON.parse(exportTiled(world, { tileWidth: 16 }).tmj);
  const [relief] = file.layers.at(-1).objects;
  relief.properties = relief.properties.filter(({ name }) => name !== 'terrain');
  Object.assign(file.properties[0], { value: 2 });
  const saved = () => JSON.stringify({ ...file, tiledversion: '1.8.2' });
  expect(importTiled(saved(), { strict: true }).map).toEqual(world);

  const lowest = world.relief.indexOf(
    world.relief.reduce(
      (a, b, i) => (world.terrain[i] === Terrain.Mountains ? Math.min(a, b) : a),
      0,
    ),
  );
  const y = Math.floor(lowest / 250);
  const road = Array.from({ length: 13 }, (_, i) => ({ x: (lowest % 250) - 6 + i, y }));
  for (const { x } of road) file.layers[0].data[y * 250 + x] = Terrain.Road + 1;
  const { map, assumptions } = importTiled(saved());
  expect(assumptions).toMatchObject([{ kind: 'painted-over' }]);
  const range = road.filter(({ x }) => world.terrain[y * 250 + x] === Terrain.Mountains);
  expect(range.length).toBeGreaterThan(2);
  expect(range.map((tile) => heightAt(map, tile))).toEqual(
    range.map((tile) => heightAt(world, tile)),
  );
});

test('the castle and its start are one object, which moves both', () => {
  const starts = [
    { x: 4, y: 3 },
    { x: 1, y: 1, side: 'red' },
  ];
  const map = { ...field, castle: { x: 1, y: 1 }, starts };
  expect(edited(map).map).toEqual(map);
  const moved = edited(map, ({ Objects }) => Object.assign(Objects.objects.at(-1), { x: 20 }));
  expect(moved.objects).toHaveLength(2);
  expect(moved.map).toMatchObject({ castle: { x: 2, y: 1 }, starts: [{ x: 4 }, { x: 2, y: 1 }] });
});

test('an export with no objects leaves nothing out', () => {
  expect(edited(field).unusedLayers).toEqual([]);
});

test('any closed steps come back', () => {
  const step = fc
    .tuple(fc.nat(3), fc.nat(2), fc.boolean(), fc.boolean())
    .map(([x, y, isEast, isBack]) => {
      const ends = [
        { x, y },
        { x: x + isEast, y: y + !isEast },
      ];
      return { from: ends[+isBack], to: ends[+!isBack] };
    });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
      const map = closeSteps(field, steps);
      expect(edited(map).map).toEqual(map);
    }),
    { numRuns: 30 },
  );
});

test.each([['all'], [[]], [['all']], [['red', 'blue']], [[' a']]])(
  'a gate open to %j comes back',
  (openTo) => {
    const map = placeBuilding(field, { kind: 'gate', x: 1, y: 1, width: 1, height: 1, openTo });
    expect(edited(map).map).toEqual(map);
  },
);

test('every object comes with its place, its shape and all its properties', () => {
  const objects = [
    { type: 'Trigger', name: 'ambush', x: 32, y: 0, width: 64, height: 32 },
    { template: 'wolf.tx', x: 40, y: 56, properties: properties({ count: 3 }) },
    { template: 'gone.tx', name: 'ghost', x: -40, text: { text: 'Boo' }, visible: false },
  ];
  const wolf = { type: 'Spawn', point: true, properties: properties({ count: 1, kind: 'wolf' }) };
  const templates = { 'wolf.tx': JSON.stringify({ object: wolf }) };
  const outline = [
    [0.5, -0.5],
    [2.5, -0.5],
    [2.5, 0.5],
    [0.5, 0.5],
  ].map(([x, y]) => ({ x, y }));
  expect(importTiled(tmj([objectLayer(objects)]), { templates }).objects).toMatchObject([
    {
      id: 1,
      class: 'Trigger',
      name: 'ambush',
      layer: 'Things',
      x: 2,
      y: 0,
      shape: 'rectangle',
      outline,
    },
    {
      class: 'Spawn',
      x: 1,
      y: 1,
      position: { x: 0.75, y: 1.25 },
      shape: 'point',
      properties: { count: 3, kind: 'wolf' },
    },
    { name: 'ghost', x: -2, shape: 'text', text: 'Boo', visible: false },
  ]);
});
