import { createMap, createUnits } from '@x/iso-map';
import { decodeGame, encodeGame } from '@x/iso-map/save';
import { exportTiled } from '@x/iso-map/tiled';
import { expect, test } from 'vitest';
import { example, sandbox } from '../../../packages/cli/test/sandbox';

const map = createMap({ width: 20, height: 20 });
const game = encodeGame({
  map,
  units: { walkers: createUnits([{ x: 3, y: 3, speed: 2 }]) },
  data: { gold: 5 },
});
const { tmj } = exportTiled(map, { imageName: 'export.tileset.png' });
const files = {
  'g.isogame': game,
  'other.isogame': game,
  save: game,
  'export.tmj': tmj,
  'level.tmj': JSON.stringify({ ...JSON.parse(tmj), backgroundcolor: '#102030' }),
  'a.wgw': example('herbalist.wgw'),
  'a.old': example('herbalist.wgw'),
  'RESS.HQR': example('RESS.HQR'),
};
const CHESTS = '--seed 1 --chests 2';

test.each([
  `iso-map scatter g.isogame ${CHESTS} -o g.isogame --to isomap`,
  `iso-map scatter g.isogame ${CHESTS} -o other.isogame --to isomap`,
  `iso-map scatter save ${CHESTS} -o ./save --to isomap`,
  'iso-map convert level.tmj -o level.tmj',
  'iso-map convert save -o save --to tmj',
  'iso-map render save -o save',
  'wgw convert a.wgw -o a.wgw --to md',
  'wgw convert a.old -o a.old --to md',
  'wgw template a.wgw -o a.wgw',
  'lba-shapes get RESS.HQR 0 -o RESS.HQR',
])('"%s --force" does not put less in the place of more', (line) => {
  const box = sandbox(files);
  const before = box.snapshot();
  expect(box.run(`${line} --force`).err).toMatch(/^error: .*(holds more|cannot be written as)/m);
  expect(box.snapshot()).toEqual(before);
});

test('scatter keeps all the rest of a saved game', () => {
  const box = sandbox(files);
  const line = `iso-map scatter g.isogame ${CHESTS} -o g.isogame --force --strict`;
  expect(box.run(line)).toMatchObject({ status: 0, err: '' });
  const after = decodeGame(box.read('g.isogame'));
  expect(after.map.chests).toHaveLength(2);
  expect(encodeGame({ ...after, map })).toEqual(game);
});

test('a map that is taken out of a game says what it left', () => {
  expect(sandbox(files).run('iso-map convert g.isogame -o g.isomap --strict')).toMatchObject({
    status: 1,
    err: expect.stringMatching(/^warning: g.isogame: only its map/),
  });
});

test('an untouched export can be edited in place', () => {
  const box = sandbox(files);
  box.run(`iso-map scatter export.tmj ${CHESTS} -o export.tmj --force`);
  expect(box.json('iso-map info export.tmj').chests).toHaveLength(2);
});
