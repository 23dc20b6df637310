import { rmSync } from 'node:fs';
import { decodeShapes, encodeShapes, readRessShapes, SHAPE_NAMES } from '@x/lba-shapes';
import { decodeHqr, encodeHqr, readEntry } from '@x/lba-shapes/hqr';
import { shapeToSvg } from '@x/lba-shapes/svg';
import { expect, test } from 'vitest';
import { example, sandbox } from './sandbox';

const ress = example('RESS.HQR');
const { shapes, palette } = readRessShapes(ress);
const square =
  '<svg xmlns="http://www.w3.org/2000/svg"><rect width="5" height="5" fill="#fff"/></svg>';

/** Literals only: packing it again would give other bytes. */
function wasteful(letter, hidden = []) {
  const source = Buffer.from(`\xff${letter.repeat(8)}`, 'latin1');
  return { method: 2, size: 8, storedSize: 9, source, offset: 0, hidden };
}
const shared = wasteful('b', [wasteful('c'), wasteful('d')]);
const odd = Buffer.from(
  encodeHqr({ entries: [wasteful('a'), null, shared, wasteful('e'), shared], order: [0, 3, 2] }),
);

test('list names the shapes of an archive, a .lsh file and standard input', () => {
  const box = sandbox({ 'RESS.HQR': ress, 'a.LSH': encodeShapes(shapes) });
  const listed = box.json('lba-shapes list RESS.HQR');
  expect(listed.map(({ name }) => name)).toEqual(SHAPE_NAMES);
  expect(box.json('lba-shapes list a.LSH')).toEqual(listed);
  expect(box.json('lba-shapes list -', { input: ress })).toEqual(listed);
  expect(box.run('lba-shapes list RESS.HQR').out).toMatch(/2 +skull +15/);
});

test('list gives the slots of an archive that has no shapes', () => {
  const box = sandbox({ 'a.hqr': odd });
  expect(box.json('lba-shapes list a.hqr')).toEqual(box.json('lba-shapes list a.hqr --entries'));
  const slots = [{ size: 8 }, null, { hidden: 2 }, { slot: 3 }, { sameAs: 2 }];
  expect(box.json('lba-shapes list a.hqr --entries')).toMatchObject(slots);
});

test('export writes both formats and a sheet, or pipes one shape', () => {
  const box = sandbox({ 'RESS.HQR': ress, 'a.lsh': encodeShapes(shapes) });
  box.run('lba-shapes export RESS.HQR -o out --size 64');
  expect(box.list('out')).toHaveLength(23);
  expect(box.read('out/04-heart.png').readUInt32BE(16)).toBe(64);
  const piped = box.run('lba-shapes export a.lsh --palette RESS.HQR --shape 4 --to svg -o -');
  expect(piped.out).toBe(shapeToSvg(shapes[4], { palette }));
  expect(`${box.read('out/04-heart.svg')}`).toBe(piped.out);
});

test('replace changes one shape and keeps a backup, unless the shape is the same', () => {
  const box = sandbox({ 'RESS.HQR': ress, 'star.svg': shapeToSvg(shapes[0], { palette }) });
  box.run('lba-shapes replace RESS.HQR star star.svg');
  expect(box.list()).toEqual(['RESS.HQR', 'star.svg']);
  box.run('lba-shapes replace RESS.HQR heart star.svg');
  expect(readRessShapes(box.read('RESS.HQR')).shapes).toEqual(shapes.with(4, shapes[0]));
  expect(box.read('RESS.HQR.bak')).toEqual(ress);
});

test('replace keeps the colour of a shape in a .lsh file, and needs a shape that exists', () => {
  const box = sandbox({ 'a.lsh': encodeShapes(shapes), 'a.svg': square });
  expect(box.run('lba-shapes replace a.lsh 1 a.svg').err).toMatch(/^warning: a\.svg: .*no palette/);
  expect(box.run('lba-shapes replace a.lsh 11 a.svg --color 9').status).toBe(2);
  const { bytes } = box.run('lba-shapes replace a.lsh 1 - --color 9 -o -', { input: square });
  expect(decodeShapes(bytes)[1]).toMatchObject({ color: 9, points: { length: 4 } });
});

test.each([
  ['RESS.HQR', ress],
  ['an archive with hidden, shared, out-of-order and loosely packed entries', odd],
])('unpack and pack give back %s byte for byte', (_, input) => {
  const box = sandbox();
  box.run('lba-shapes unpack - -o out', { input });
  expect(box.run('lba-shapes pack out -o -').bytes).toEqual(input);
});

test('pack packs only the files that changed, and follows an edited manifest', () => {
  const box = sandbox({ 'a.hqr': odd, 'out/new.bin': 'new' });
  box.run('lba-shapes unpack a.hqr -o out');
  box.write('out/002-hidden-0.bin', 'x'.repeat(50));
  box.write(
    'out/manifest.json',
    `${box.read('out/manifest.json')}`.replace('null', '{"file":"new.bin"}'),
  );
  const hqr = decodeHqr(box.run('lba-shapes pack out -o -').bytes);
  expect(`${Buffer.from(readEntry(hqr, 1))}`).toBe('new');
  expect(hqr.entries[4].hidden).toMatchObject([{ size: 8 }, { size: 8 }]);
  const hidden = [{ size: 50, method: 2 }, { storedSize: 9 }];
  expect(hqr.entries[2]).toMatchObject({ storedSize: 9, hidden });
});

test('pack warns if the original is gone, and fails if an entry is', () => {
  const box = sandbox({ 'a.hqr': odd });
  box.run('lba-shapes unpack a.hqr -o out');
  rmSync(box.path('out/original.hqr'));
  expect(box.run('lba-shapes pack out -o b.hqr').err).toMatch(/^warning: /);
  expect(readEntry(decodeHqr(box.read('b.hqr')), 3)).toEqual(readEntry(decodeHqr(odd), 3));
  rmSync(box.path('out/003.bin'));
  expect(box.run('lba-shapes pack out -o c.hqr').err).toContain('003.bin: no such file');
});

test.each([
  [{ file: '../a.hqr' }, 'slots[0].file'],
  [{ file: 'a.bin', method: 3 }, 'slots[0].method'],
  [{ sameAs: 0 }, 'slots[0]'],
  [null, 'entries[0]'],
])('pack refuses the first slot %j', (slot, place) => {
  const manifest = JSON.stringify({ format: 'hqr-manifest', formatVersion: 1, slots: [slot] });
  const box = sandbox({ 'a.hqr': odd, 'out/manifest.json': manifest });
  const { status, err } = box.run('lba-shapes pack out -o b.hqr');
  expect(status).toBe(1);
  expect(err).toContain(`(at ${place})`);
});

test('unpack goes on past a damaged entry', () => {
  const damaged = { ...wasteful('a'), source: new Uint8Array(9) };
  const box = sandbox({ 'a.hqr': encodeHqr({ entries: [damaged, wasteful('b')] }) });
  const { status, err } = box.run('lba-shapes unpack a.hqr -o out');
  expect(status).toBe(1);
  expect(err).toContain('entries[0]');
  expect(box.list('out')).toEqual(['001.bin', 'manifest.json', 'original.hqr']);
});
