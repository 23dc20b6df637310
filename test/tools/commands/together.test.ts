import { symlinkSync } from 'node:fs';
import { createEntry, encodeHqr } from '@x/lba-shapes/hqr';
import { createCharacter, decodeWgw } from '@x/wgw';
import { toJson } from '@x/wgw/json';
import { describe, expect, test } from 'vitest';
import { example, preloading, sandbox } from '../../../packages/cli/test/sandbox';
import { inShell } from './shell';

const herbalist = example('herbalist.wgw');
const entry = (letter, size) => createEntry(Buffer.alloc(size, letter), { method: 0 });
const archive = (letter) => encodeHqr({ entries: [entry(letter, 10), entry(letter, 20_000)] });
const archives = { 'A.hqr': archive('a'), 'B.hqr': archive('b') };
const GENERATE = 'iso-map generate --width 250 --height 250 --seed';

describe('commands at the same time', () => {
  test('all of their edits land, under any name of the file', () => {
    const box = sandbox({ 'a.wgw': herbalist });
    symlinkSync('a.wgw', box.path('link.wgw'));
    const edits = ['a.wgw name=A', 'link.wgw race=B', './a.wgw profession=C'];
    const script = `${edits.map((edit) => `"$@" ${edit} &`).join(' ')} wait`;
    expect(box.run('wgw set', inShell(script)).err).toBe('');
    expect(decodeWgw(box.read('a.wgw'))).toMatchObject({ name: 'A', race: 'B', profession: 'C' });
    expect(box.list()).toEqual(['a.wgw', 'a.wgw.bak', 'a.wgw.bak2', 'link.wgw', 'link.wgw.bak']);
  });

  test('twenty awards to a party all count, and are all on record', () => {
    const box = sandbox({ 'p/a.wgw': herbalist, 'p/q/b.wgw': herbalist });
    box.run('wgw init');
    const script = `${'"$@" & '.repeat(20)} wait`;
    expect(box.run('wgw award p --skill-points 1', inShell(script)).err).toBe('');
    for (const file of ['p/a.wgw', 'p/q/b.wgw']) {
      expect(decodeWgw(box.read(file)).skillPointsLeft).toBe(25);
      expect(box.run(`wgw show ${file}`).out).toContain('+ 20 earned');
    }
  });

  test('an edit starts again on a save that was made while it worked, with the same piped input', () => {
    const box = sandbox(archives);
    const code = `const { mkdirSync } = fs;
      fs.mkdirSync = (...args) => {
        fs.mkdirSync = mkdirSync;
        fs.copyFileSync('B.hqr', 'A.hqr');
        return mkdirSync(...args);
      };`;
    const options = { ...preloading(box, code), input: 'new' };
    expect(box.run('lba-shapes put A.hqr 1 -', options).status).toBe(0);
    const slots = [0, 1].map((slot) => box.run(`lba-shapes get A.hqr ${slot} -o -`).out);
    expect(slots).toEqual(['b'.repeat(10), 'new']);
    expect(box.read('A.hqr.bak')).toEqual(box.read('B.hqr'));
  });
});

describe('several outputs', () => {
  test('none is written if two want one name', () => {
    const json = toJson(createCharacter());
    const box = sandbox({ 'p/0.json': json, 'p/a.json': json, 'p/a.wgw': herbalist });
    const before = box.snapshot();
    const { status, err } = box.run('wgw convert p -o p --to wgw --force');
    expect(status).toBe(1);
    expect(err).toBe('error: p/a.wgw: would be written twice, for p/a.json and p/a.wgw\n');
    expect(box.snapshot()).toEqual(before);
  });

  const jobs = [
    ['lba-shapes unpack A.hqr -o d', 'lba-shapes unpack B.hqr -o d --force'],
    [`${GENERATE} 1 -o a.tmj`, `${GENERATE} 2 -o a.tmj --force`],
    ['wgw --version', `${GENERATE} 1 -o a.tmj`],
    ['wgw --version', 'wgw convert p -o out --to html'],
  ];
  const files = { ...archives, 'p/a.wgw': herbalist, 'p/b.wgw': herbalist };

  test.each(jobs)('after "%s", "%s" on a full disk changes nothing', (first, line) => {
    const box = sandbox(files);
    box.run(first);
    const before = box.snapshot();
    expect(box.run(line, inShell('ulimit -f 8; exec "$@"')).status).toBe(1);
    expect(box.snapshot()).toEqual(before);
    expect(box.run(line).status).toBe(0);
  });

  test.each(jobs)('after "%s", "%s" is undone if its last file gets no name', (first, line) => {
    const box = sandbox(files);
    box.run(first);
    const before = box.snapshot();
    const code = `for (const call of ['renameSync', 'linkSync']) {
      const real = fs[call];
      let hasFailed = false;
      fs[call] = (from, to) => {
        if (hasFailed || !/(manifest.json|a.tmj|b.html)$/.test(to)) return real(from, to);
        hasFailed = true;
        throw new Error('broken');
      };
    }`;
    expect(box.run(line, preloading(box, code)).err).toMatch(/: broken\n$/);
    expect(box.snapshot()).toEqual(before);
  });

  test('a folder that a kill left half unpacked is packed as it was before', () => {
    const box = sandbox(archives);
    box.run('lba-shapes unpack A.hqr -o d');
    const code = `const { renameSync } = fs;
      fs.renameSync = (from, to) => { renameSync(from, to); process.kill(process.pid, 'SIGKILL'); };`;
    box.run('lba-shapes unpack B.hqr -o d --force', preloading(box, code));
    expect(box.run('lba-shapes pack d -o -').bytes).toEqual(box.read('A.hqr'));
  });

  test('a file from an earlier unpack does not stand in for a damaged entry', () => {
    const damaged = { ...entry('b', 10), method: 1, size: 50, source: new Uint8Array(99) };
    const box = sandbox({ ...archives, 'B.hqr': encodeHqr({ entries: [damaged] }) });
    box.run('lba-shapes unpack A.hqr -o d');
    expect(box.run('lba-shapes unpack B.hqr -o d --force').status).toBe(1);
    expect(box.run('lba-shapes pack d -o C.hqr').err).toContain('000.bin: no such file');
    expect(`${box.read('d/000.bin.bak')}`).toBe('a'.repeat(10));
  });
});

test.each([
  ['lba-shapes pack d -o B.hqr', 'B.hqr'],
  ['lba-shapes unpack A.hqr -o d', 'd/000.bin'],
  ['lba-shapes export RESS.HQR --to svg -o d', 'd/04-heart.svg'],
  ['wgw new -o a.wgw', 'a.wgw'],
  [`${GENERATE} 1 -o a.isomap`, 'a.isomap'],
])('"%s --force" keeps a backup of %s, unless it is the same', (line, file) => {
  const box = sandbox({ ...archives, 'RESS.HQR': example('RESS.HQR') });
  box.run('lba-shapes unpack A.hqr -o d');
  box.write(file, 'my work');
  for (const _ of [1, 2]) expect(box.run(`${line} --force`).status).toBe(0);
  const backups = Object.entries(box.snapshot()).filter(([name]) => name.includes('.bak'));
  expect(backups).toEqual([[`${file}.bak`, 'my work']]);
});
