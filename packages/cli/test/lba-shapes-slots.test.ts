import { createImage } from '@x/core';
import { encodePng } from '@x/core/png';
import { encodeShapes, readRessShapes } from '@x/lba-shapes';
import { createEntry, decodeHqr, encodeHqr, readEntry, setEntry } from '@x/lba-shapes/hqr';
import { imageToPng } from '@x/lba-shapes/png';
import { findColor } from '@x/lba-shapes/svg';
import { expect, test } from 'vitest';
import { example, sandbox } from './sandbox';

const { shapes, palette } = readRessShapes(example('RESS.HQR'));
const pixels = Uint8Array.from({ length: 256 * 256 }, (_, at) => at * 7 + (at >> 8));
const ress = Buffer.from(encodeHqr(setEntry(decodeHqr(example('RESS.HQR')), 6, pixels)));
const picture = Buffer.from(imageToPng(pixels, palette));
const icon = '<svg viewBox="0 0 9 9"><rect width="4" height="2"/></svg>';
const workshop = (files = {}) =>
  sandbox({ 'RESS.HQR': ress, 'picture.png': picture, 'icon.svg': icon, 'a.bin': 'abc', ...files });
const entryIn = (box, file, slot) => Buffer.from(readEntry(decodeHqr(box.read(file)), slot));

test.each([
  ['put RESS.HQR 0 picture.png', 'type palette'],
  ['put RESS.HQR 46 a.bin', 'type shapes'],
  ['put RESS.HQR 46 one.lsh', 'at least 11 shapes'],
  ['put RESS.HQR 6 a.bin', 'type image'],
  ['put RESS.HQR 1 picture.png', 'type png'],
  ['put RESS.HQR 3 a.tga', '.tga'],
  ['put RESS.HQR 6 small.png', '256 × 256 pixels, found 9 × 9'],
  ['get RESS.HQR 6 -o tex.bmp', '.bmp'],
  ['get RESS.HQR 0 -o main.png', 'type palette'],
  ['get RESS.HQR 1 -o a.wav', '.wav'],
  ['list picture.png', 'of another kind'],
])('%s is refused, and changes nothing', (command, words) => {
  const small = encodePng(createImage(9, 9));
  const box = workshop({ 'one.lsh': encodeShapes([shapes[0]]), 'a.tga': 'a', 'small.png': small });
  const before = box.snapshot();
  expect(box.run(`lba-shapes ${command}`)).toMatchObject({
    status: 1,
    err: expect.stringContaining(words),
  });
  expect(box.snapshot()).toEqual(before);
});

test('a user may insist, and the slot can be mended afterwards', () => {
  const box = workshop({ 'main.pal': palette });
  box.run('lba-shapes put RESS.HQR 0 picture.png --any-data');
  expect(entryIn(box, 'RESS.HQR', 0)).toEqual(picture);
  box.run('lba-shapes put RESS.HQR 0 main.pal');
  expect(box.read('RESS.HQR').equals(ress)).toBe(true);
});

test('pack refuses a file or a shared entry that does not fit, even with --force', () => {
  const box = workshop();
  box.run('lba-shapes unpack RESS.HQR -o out');
  box.write('out/000.bin', picture);
  expect(box.run('lba-shapes pack out -o RESS.HQR --force').err).toMatch(/000\.bin: .*--any-data/);
  expect(box.run('lba-shapes pack out -o B.HQR --any-data').status).toBe(0);
  box.write('out/000.bin', palette);
  const manifest = JSON.parse(box.read('out/manifest.json'));
  box.write(
    'out/manifest.json',
    JSON.stringify({ ...manifest, slots: manifest.slots.with(46, { sameAs: 1 }) }),
  );
  expect(box.run('lba-shapes pack out -o RESS.HQR --force').err).toContain('slots[46]');
  expect(box.read('RESS.HQR').equals(ress)).toBe(true);
});

test('an image goes to PNG and back, untouched or painted over', () => {
  const image = createImage(256, 256);
  image.data.fill(255).set([254, 1, 1]);
  const box = workshop({ 'painted.png': encodePng(image) });
  box.run('lba-shapes get RESS.HQR 6 -o tex.png');
  expect(box.read('tex.png')).toEqual(picture);
  expect(box.run('lba-shapes put RESS.HQR 6 tex.png --strict')).toMatchObject({
    status: 0,
    out: expect.stringContaining('the same as before'),
  });
  expect(box.run('lba-shapes put RESS.HQR 6 painted.png').err).toContain('nearest colour');
  expect(entryIn(box, 'RESS.HQR', 6)[0]).toBe(findColor(palette, '#fe0101'));
});

test('an archive with no palette takes one from --palette, and an island its own', () => {
  const colors = palette.toReversed();
  const shading = Buffer.concat([Buffer.of(0, 0, 0, 0, 44), Buffer.alloc(39), colors]);
  const bare = encodeHqr({ entries: [createEntry(pixels)] });
  const full = encodeHqr(setEntry(decodeHqr(ress), 29, shading));
  const box = sandbox({
    'RESS.HQR': full,
    'HOLOMAP.HQR': bare,
    'DESERT.ILE': bare,
    'a.pal': colors,
  });
  expect(box.run('lba-shapes get HOLOMAP.HQR 0 -o a.png').err).toContain('--palette');
  box.run('lba-shapes get HOLOMAP.HQR 0 -o a.png --palette RESS.HQR');
  box.run('lba-shapes get HOLOMAP.HQR 0 -o b.png --palette a.pal');
  box.run('lba-shapes get DESERT.ILE 0 -o c.png --palette RESS.HQR');
  const other = Buffer.from(imageToPng(pixels, colors));
  expect(['a.png', 'b.png', 'c.png'].map(box.read)).toEqual([picture, other, other]);
});

function moddedBox() {
  const box = workshop({ 'ORIGINAL.HQR': ress });
  for (const [name, edit] of Object.entries({ gold: 'heart --color gold', box: 'nut icon.svg' })) {
    box.run(`lba-shapes replace RESS.HQR ${edit} -o ${name}.hqr`);
    box.run(
      `lba-shapes diff RESS.HQR ${name}.hqr -o ${name}.lbamod --name Żar --author Zoé --description Hot`,
    );
  }
  return box;
}

test('a recoloured shape is shared under a name, and taken off again beside another mod', () => {
  const box = moddedBox();
  const golden = shapes.with(4, { ...shapes[4], color: findColor(palette, 'gold') });
  expect(readRessShapes(box.read('gold.hqr')).shapes).toEqual(golden);
  expect(box.run('lba-shapes list gold.lbamod').out).toMatch(
    /^Name: Żar\nAuthor: Zoé\nDescription: Hot\nshape 4/,
  );
  box.run('lba-shapes apply RESS.HQR gold.lbamod box.lbamod');
  box.run('lba-shapes remove RESS.HQR gold.lbamod --original ORIGINAL.HQR');
  expect(box.read('RESS.HQR').equals(box.read('box.hqr'))).toBe(true);
  const { out } = box.run(
    'lba-shapes remove RESS.HQR gold.lbamod box.lbamod --original ORIGINAL.HQR',
  );
  expect(out).toMatch(/box.lbamod is taken off\ngold.lbamod was not applied/);
  expect(box.read('RESS.HQR').equals(ress)).toBe(true);

  box.run('lba-shapes replace RESS.HQR heart --color 3');
  expect(box.run('lba-shapes apply RESS.HQR gold.lbamod').err).toMatch(
    /Nothing was changed.*lba-shapes remove RESS.HQR/,
  );
});

test("export shows a mod's shapes under their own numbers", () => {
  const box = moddedBox();
  box.run('lba-shapes export box.lbamod -o a');
  expect(box.list('a')).toEqual(['08-nut.png', '08-nut.svg', 'sheet.svg']);
  expect(`${box.read('a/sheet.svg')}`).toContain('>8 nut<');
  expect(box.run('lba-shapes export gold.lbamod -o b').err).toContain('--palette');
  const heart = (from) => box.run(`lba-shapes export ${from} --shape heart --to svg -o -`).out;
  expect(heart('gold.lbamod --palette RESS.HQR')).toBe(heart('gold.hqr'));
  expect(heart('gold.hqr')).toContain('<path');
  expect(box.run('lba-shapes get gold.lbamod 0 -o c.bin').err).toContain('found a mod file');
});
