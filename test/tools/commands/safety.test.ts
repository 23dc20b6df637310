import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { decodeWgw } from '@x/wgw';
import { expect, test } from 'vitest';
import { example, preloading, sandbox } from '../../../packages/cli/test/sandbox';
import { inShell } from './shell';

const herbalist = example('herbalist.wgw');

/** Lets half of the nth file be written, and then kills the process. */
const killInWrite = (nth) => `
  const { writeFileSync } = fs;
  let count = 0;
  fs.writeFileSync = (path, content, options) => {
    if (++count < ${nth}) return writeFileSync(path, content, options);
    writeFileSync(path, content.slice(0, content.length / 2), options);
    process.kill(process.pid, 'SIGKILL');
  };`;

test('a file is overwritten only with --force', () => {
  const box = sandbox({ 'a.wgw': herbalist, 'a.md': 'mine' });
  const { status, err } = box.run('wgw convert a.wgw -o a.md');
  expect(status).toBe(1);
  expect(err).toMatch(/a\.md: .*--force/);
  expect(`${box.read('a.md')}`).toBe('mine');
  expect(box.run('wgw convert a.wgw -o a.md --force').status).toBe(0);
  expect(`${box.read('a.md')}`).toMatch(/^# /);
  expect(box.list()).toEqual(['a.md', 'a.wgw']);
});

test('a file that appears during the work is not overwritten', () => {
  const box = sandbox({ 'a.wgw': herbalist });
  const code = `const { linkSync } = fs;
    fs.linkSync = (from, to) => { fs.writeFileSync(to, 'theirs'); linkSync(from, to); };`;
  expect(box.run('wgw convert a.wgw -o a.md', preloading(box, code)).status).toBe(1);
  expect(`${box.read('a.md')}`).toBe('theirs');
});

test('a drive without links can be written to', () => {
  const box = sandbox({ 'a.wgw': herbalist });
  const code = `fs.linkSync = () => { throw new Error('EPERM'); };`;
  expect(box.run('wgw set a.wgw name=B', preloading(box, code)).status).toBe(0);
  expect(box.read('a.wgw.bak')).toEqual(herbalist);
});

test('nothing is written if one of several files is in the way', () => {
  const box = sandbox({ 'RESS.HQR': example('RESS.HQR'), 'out/sheet.svg': 'mine' });
  expect(box.run('lba-shapes export RESS.HQR -o out').status).toBe(1);
  expect(box.list('out')).toEqual(['sheet.svg']);
});

test('each edit in place keeps a backup of its own', () => {
  const box = sandbox({ 'a.wgw': herbalist });
  for (const name of ['B', 'C', 'C']) box.run(`wgw set a.wgw name=${name}`);
  box.run('wgw convert a.wgw -o ./a.wgw --force');
  expect(box.list()).toEqual(['a.wgw', 'a.wgw.bak', 'a.wgw.bak2', 'a.wgw.bak3']);
  expect(box.read('a.wgw.bak')).toEqual(herbalist);
  expect(decodeWgw(box.read('a.wgw.bak2')).name).toBe('B');
});

test("an edit follows a link, and keeps the file's permissions", () => {
  const box = sandbox({ 'real.wgw': herbalist });
  chmodSync(box.path('real.wgw'), 0o600);
  symlinkSync('real.wgw', box.path('a.wgw'));
  box.run('wgw set a.wgw name=B');
  expect(lstatSync(box.path('a.wgw')).isSymbolicLink()).toBe(true);
  expect(decodeWgw(box.read('real.wgw')).name).toBe('B');
  for (const name of box.list()) expect(statSync(box.path(name)).mode & 0o777).toBe(0o600);
});

test('a named pipe is written to, not replaced', () => {
  const box = sandbox({ 'a.wgw': herbalist });
  const shell = inShell('mkfifo a.md; cat a.md > got & "$@"; wait');
  box.run('wgw convert a.wgw -o a.md', shell);
  expect(`${box.read('got')}`).toMatch(/^# /);
  expect(statSync(box.path('a.md')).isFIFO()).toBe(true);
});

test.each([
  ['the lock', 'wgw set a.wgw name=B', 1],
  ['the new file', 'wgw set a.wgw name=B', 2],
  ['the journal', 'wgw set a.wgw name=B', 3],
  ['a first file', 'wgw convert a.wgw -o a.html', 2],
])('a kill while %s is written leaves the original, and no half file', (_, line, nth) => {
  const box = sandbox({ 'a.wgw': herbalist });
  expect(box.run(line, preloading(box, killInWrite(nth))).signal).toBe('SIGKILL');
  expect(box.read('a.wgw')).toEqual(herbalist);
  expect(box.list().filter((name) => !name.startsWith('.'))).toEqual(['a.wgw']);
  expect(box.run(line).status).toBe(0);
});

test.each([
  ['wgw set a.wgw name=B', 'a.wgw'],
  ['wgw convert a.wgw -o a.html', 'a.html'],
])('"%s" on a disk that takes no more leaves all as it was', (line, file) => {
  const box = sandbox({ 'a.wgw': herbalist });
  const { status, err } = box.run(line, inShell('ulimit -f 1; exec "$@"'));
  expect({ status, err }).toEqual({ status: 1, err: `error: ${file}: file too large\n` });
  expect(box.list()).toEqual(['a.wgw']);
  expect(box.read('a.wgw')).toEqual(herbalist);
});

test('standard output that takes no more is an error', () => {
  const { status, err } = sandbox().run('wgw new -o -', inShell('ulimit -f 1; exec "$@" > a.wgw'));
  expect({ status, err }).toEqual({ status: 1, err: 'error: standard output: file too large\n' });
});

test('a pipe can be named as a file', () => {
  const box = sandbox({ 'a.wgw': herbalist });
  const line = 'wgw convert /dev/stdin -o /dev/stdout --to md';
  expect(box.run(line, inShell('cat a.wgw | "$@" | cat')).out).toMatch(/^# /);
});

test('a reader that stops early is no error', () => {
  const line = 'iso-map generate --seed 1 -o -';
  const { out, err } = sandbox().run(line, inShell('{ "$@"; echo "exit $?" >&2; } | head -c 4'));
  expect({ out, err }).toEqual({ out: 'ISOM', err: 'exit 0\n' });
});
