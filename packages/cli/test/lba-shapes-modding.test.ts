import { decodeShapes, encodeShapes, readRessShapes, shapeBounds } from '@x/lba-shapes';
import { createEntry, decodeHqr, encodeHqr, readEntry } from '@x/lba-shapes/hqr';
import { findColor } from '@x/lba-shapes/svg';
import { expect, test } from 'vitest';
import { example, sandbox } from './sandbox';

const ress = example('RESS.HQR');
const { shapes, palette } = readRessShapes(ress);
const icon = '<svg viewBox="0 0 9 9"><rect width="4" height="2"/></svg>';
const workshop = (files = {}) => sandbox({ 'RESS.HQR': ress, 'icon.svg': icon, ...files });
const shapesIn = (box, file = 'RESS.HQR') => readRessShapes(box.read(file)).shapes;
const sideOf = (shape) => {
  const { minX, minY, maxX, maxY } = shapeBounds(shape);
  return Math.max(maxX - minX, maxY - minY);
};
const entryOf = (text) => createEntry(Buffer.from(text));
const textOf = (archive, slot, hidden?) =>
  `${Buffer.from(readEntry(decodeHqr(archive), slot, { hidden }))}`;

test('an icon takes the colour and size of the shape that it replaces, or a colour by name', () => {
  const box = workshop();
  expect(box.run('lba-shapes replace RESS.HQR heart icon.svg').err).toContain(
    `keeps colour ${shapes[4].color}`,
  );
  box.run('lba-shapes replace RESS.HQR skull icon.svg --color yellow');
  box.run('lba-shapes add RESS.HQR icon.svg --color #ff0000 --size 50');
  const [, , skull, , heart, ...rest] = shapesIn(box);
  expect(Math.abs(sideOf(heart) - sideOf(shapes[4]))).toBeLessThanOrEqual(1);
  expect([heart.color, skull.color]).toEqual([shapes[4].color, findColor(palette, 'yellow')]);
  expect([rest.length, rest.at(-1).color, sideOf(rest.at(-1))]).toEqual([
    7,
    findColor(palette, 'red'),
    50,
  ]);
});

test('shapes go to a .lsh file and back', () => {
  const box = workshop();
  box.run('lba-shapes replace RESS.HQR heart icon.svg -o my.lsh');
  box.run('lba-shapes export RESS.HQR --shape skull -o skull.lsh');
  const mine = decodeShapes(box.read('my.lsh'));
  expect(mine.with(4, shapes[4])).toEqual(shapes);
  box.run('lba-shapes replace RESS.HQR my.lsh');
  box.run('lba-shapes replace RESS.HQR star skull.lsh');
  expect(shapesIn(box)).toEqual(mine.with(0, shapes[2]));
});

test('a folder replaces the shapes that its drawings name, and adds the next one', () => {
  const box = workshop();
  box.run('lba-shapes export RESS.HQR --to svg -o out');
  for (const name of ['04-heart', '11']) box.write(`out/${name}.svg`, icon);
  box.run('lba-shapes replace RESS.HQR out');
  const now = shapesIn(box);
  expect([now[4].lines.length, now[11].lines.length]).toEqual([4, 4]);
  expect(now.with(4, shapes[4]).slice(0, 11)).toEqual(shapes);
  box.write('out/hart.svg', icon);
  expect(box.run('lba-shapes replace RESS.HQR out').err).toContain('hart.svg: names no shape');
});

test.each([
  ['export RESS.HQR --shape heart --to png -o a.png', 'a.png', '\x89PNG'],
  ['export RESS.HQR --shape heart --spin 2 --size 64 -o a.gif', 'a.gif', 'GIF89a'],
  ['export RESS.HQR -o a.svg', 'a.svg', '<svg'],
  ['palette RESS.HQR -o a.png', 'a.png', '\x89PNG'],
])('%s writes one file', (command, file, start) => {
  const box = workshop();
  box.run(`lba-shapes ${command}`);
  expect(box.read(file).toString('latin1', 0, start.length)).toBe(start);
});

test.each([
  ['export RESS.HQR --to png --spin 1 -o out', 'gif'],
  ['export RESS.HQR -o a.png', '--shape'],
  ['export RESS.HQR --shape 1 --to svg -o a.png', '--to'],
  ['replace RESS.HQR heart', 'NEW.svg'],
  ['replace RESS.HQR heart icon.svg --color yelow', 'yelow'],
  ['replace RESS.HQR a.lsh --color 3', '--color'],
  ['replace a.lsh heart icon.svg -o NEW.HQR', 'NEW.HQR'],
  ['get RESS.HQR 99 -o a.bin', 'slot'],
])('%s is refused, and writes nothing', (command, words) => {
  const box = workshop({ 'a.lsh': encodeShapes(shapes) });
  expect(box.run(`lba-shapes ${command}`)).toMatchObject({
    status: 2,
    err: expect.stringContaining(words),
  });
  expect(box.list()).toHaveLength(3);
});

test('mods of different shapes both apply, and a clash or another base changes nothing', () => {
  const box = workshop({ 'OTHER.HQR': encodeHqr({ entries: [entryOf('a')] }) });
  for (const [name, edit] of Object.entries({
    a: 'heart icon.svg',
    b: 'nut icon.svg',
    c: 'heart icon.svg --size 9',
  })) {
    box.run(`lba-shapes replace RESS.HQR ${edit} -o ${name}.hqr`);
    box.run(`lba-shapes diff RESS.HQR ${name}.hqr -o ${name}.lbamod`);
  }
  expect(box.run('lba-shapes diff RESS.HQR a.hqr').out).toMatch(
    /^shape 4 \(heart\): changed[^\n]*\n$/,
  );
  expect(box.run('lba-shapes apply RESS.HQR a.lbamod c.lbamod').err).toMatch(
    /shape 4 \(heart\).*clash/,
  );
  expect(box.run('lba-shapes list a.lbamod').out).toMatch(/^shape 4/);
  expect(box.run('lba-shapes apply a.lbamod RESS.HQR').err).toContain('ARCHIVE first');
  expect(box.run('lba-shapes apply OTHER.HQR a.lbamod').status).toBe(1);
  expect(box.read('RESS.HQR')).toEqual(ress);
  expect(box.run('lba-shapes apply RESS.HQR a.lbamod b.lbamod --strict').status).toBe(0);
  expect(shapesIn(box)).toEqual(shapesIn(box, 'a.hqr').with(8, shapesIn(box, 'b.hqr')[8]));
});

test('one entry is got, put, and listed with its type and description', () => {
  const box = workshop({
    'a.txt': 'Twinsen and Zoe',
    'a.json': '{"entries":[{"description":"Main"}]}',
  });
  box.run('lba-shapes put RESS.HQR 49 a.txt');
  expect(box.run('lba-shapes put RESS.HQR 49 a.txt').out).toContain('the same as before');
  expect(box.run('lba-shapes get RESS.HQR 49 -o -').out).toBe('Twinsen and Zoe');
  expect(box.run('lba-shapes list RESS.HQR --metadata a.json').out).toMatch(
    /palette +Main[\s\S]*shapes[\s\S]*text/,
  );
});

test('put and pack set the flags of a voice archive, and get undoes them for a .wav', () => {
  const wave = 'RIFF....WAVE la';
  const box = sandbox({ 'A.VOX': encodeHqr({ entries: [entryOf('\0 one')] }), 'a.wav': wave });
  box.run('lba-shapes unpack A.VOX -o out');
  box.write('out/000-hidden-0.bin', wave);
  box.run('lba-shapes pack out -o B.VOX');
  box.run('lba-shapes put A.VOX 0 a.wav --hidden 0');
  for (const archive of ['A.VOX', 'B.VOX'].map((file) => box.read(file))) {
    expect([textOf(archive, 0), textOf(archive, 0, 0)]).toEqual(['\x01 one', '\0IFF....WAVE la']);
  }
  box.run('lba-shapes get A.VOX 0 --hidden 0 -o b.wav');
  expect(`${box.read('b.wav')}`).toBe(wave);
});

function unpackedBox() {
  const shared = entryOf('shared');
  const box = sandbox({
    'a.hqr': encodeHqr({ entries: [entryOf('a'), null, shared, shared, shared] }),
  });
  box.run('lba-shapes unpack a.hqr -o out');
  return box;
}

test('pack uses files for blank, shared and new slots, and reports every change', () => {
  const box = unpackedBox();
  for (const slot of [1, 2, 3, 5]) box.write(`out/00${slot}.bin`, `new ${slot}`);
  const { out, err } = box.run('lba-shapes pack out -o b.hqr');
  expect([1, 2, 3, 4, 5].map((slot) => textOf(box.read('b.hqr'), slot))).toEqual([
    'new 1',
    'new 2',
    'new 3',
    'shared',
    'new 5',
  ]);
  expect(out).toMatch(/1: added\n.*2: changed.* keep the old entry: 4\n.*3: changed.*\n.*5: added/);
  expect(err).toBe('');
});

test('a manifest of version 1 keeps opening, and its shared slots follow an edit', () => {
  const box = unpackedBox();
  box.write(
    'out/manifest.json',
    `{ "format": "hqr-manifest", "formatVersion": 1, "slots": [
      {"file":"000.bin","method":0}, null, {"file":"002.bin","method":0}, {"sameAs":2}, {"sameAs":2}
    ] }`,
  );
  expect(box.run('lba-shapes pack out -o -').bytes).toEqual(box.read('a.hqr'));
  box.write('out/002.bin', 'new');
  expect(box.run('lba-shapes pack out -o b.hqr').out).toContain('4: changed, as it shares slot 2');
  expect(textOf(box.read('b.hqr'), 4)).toBe('new');
});

test.each(['009.bin', '0.bin', '000.png', '001-hidden-0.bin'])(
  'pack refuses a stray %s',
  (name) => {
    const box = unpackedBox();
    box.write(`out/${name}`, 'x');
    expect(box.run('lba-shapes pack out -o b.hqr')).toMatchObject({
      status: 1,
      err: expect.stringContaining(`${name}: has no place`),
    });
  },
);

test('a slot blanked in the manifest stays blank, and an earlier unpack leaves no entry behind', () => {
  const box = unpackedBox();
  const slots = [{ file: '000.bin', method: 0 }, null, null];
  box.write(
    'out/manifest.json',
    JSON.stringify({ format: 'hqr-manifest', formatVersion: 1, slots }),
  );
  expect(decodeHqr(box.run('lba-shapes pack out -o -').bytes).entries[2]).toBeNull();
  box.write('b.hqr', encodeHqr({ entries: [entryOf('b'), null, null] }));
  box.run('lba-shapes unpack b.hqr -o out --force');
  expect(box.run('lba-shapes pack out -o - --strict')).toMatchObject({
    status: 0,
    bytes: box.read('b.hqr'),
  });
});
