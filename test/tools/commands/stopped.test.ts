import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { decodeWgw } from '@x/wgw';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { example, preloading, sandbox, script } from '../../../packages/cli/test/sandbox';

const herbalist = example('herbalist.wgw');
const PARTY = { 'p/a.wgw': herbalist, 'p/b.wgw': herbalist, 'p/q/c.wgw': herbalist };
const AWARD = 'wgw award p --skill-points 1';
const NO_LINKS = `fs.linkSync = () => { throw new Error('EPERM'); };`;

const points = (box) => Object.keys(PARTY).map((it) => decodeWgw(box.read(it)).skillPointsLeft);
const hidden = (box) =>
  readdirSync(box.path('p'), { recursive: true }).filter((name) => /(^|\/)\./.test(name));

/** Runs `code` before the nth call that changes the disk. */
const beforeChange = (nth, code) => `
  let count = 0;
  for (const call of ['mkdirSync', 'writeFileSync', 'linkSync', 'renameSync', 'unlinkSync', 'rmSync']) {
    const real = fs[call];
    fs[call] = (...args) => {
      if (++count === ${nth}) { ${code} }
      return real(...args);
    };
  }`;

/** Runs `code` just before b.wgw is replaced, when a.wgw has been. */
const midway = (code) => `
  const { renameSync } = fs;
  fs.renameSync = (from, to) => {
    if (to.endsWith('b.wgw')) { fs.renameSync = renameSync; ${code} }
    renameSync(from, to);
  };`;

const raise = (signal) => `process.kill(process.pid, '${signal}');`;

/** Starts a command, and waits until `code` has made the file `ready`. */
async function start(box, line, code) {
  const [command, ...args] = line.split(' ');
  const [node, ...rest] = preloading(box, code).wrap([process.execPath, script(command), ...args]);
  const child = spawn(node, rest, { cwd: box.path('.') });
  onTestFinished(() => void child.kill('SIGKILL'));
  let err = '';
  child.stderr.on('data', (data) => {
    err += data;
  });
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, err }));
  await vi.waitUntil(() => existsSync(box.path('ready')), 60_000);
  return { child, ended };
}
const READY = `fs.writeFileSync('ready', '');`;

describe('a kill', () => {
  test.each([
    ['links', ''],
    ['no links', NO_LINKS],
  ])('at any step leaves all or none for the next command, on a drive with %s', (_, drive) => {
    const outcomes = new Set();
    for (let nth = 1; ; nth++) {
      const box = sandbox(PARTY);
      const before = box.snapshot();
      const killed = box.run(AWARD, preloading(box, drive + beforeChange(nth, raise('SIGKILL'))));
      if (!killed.signal) break;
      const hasLeftovers = hidden(box).length > 0;
      const { status, err } = box.run('wgw check p');
      expect([status, hidden(box), err.startsWith('note: ')]).toEqual([0, [], hasLeftovers]);
      const isDone = points(box)[0] === 6;
      outcomes.add(isDone);
      expect(err).not.toContain(isDone ? 'undone' : 'written everything');
      if (!isDone) expect(box.snapshot()).toEqual(before);
      else {
        expect(points(box)).toEqual([6, 6, 6]);
        for (const file in PARTY) expect(box.read(`${file}.bak`)).toEqual(herbalist);
      }
    }
    expect(outcomes).toEqual(new Set([false, true]));
  });

  function killedMidway() {
    const box = sandbox(PARTY);
    box.run(AWARD, preloading(box, midway(raise('SIGKILL'))));
    expect(points(box)).toEqual([6, 5, 5]);
    return box;
  }

  test('does not make the same award count twice, whatever else is in its folder', () => {
    const box = killedMidway();
    box.write(`p/${hidden(box).find((it) => it.startsWith('.'))}/.DS_Store`, '');
    expect(box.run(`${AWARD} --strict`)).toMatchObject({
      status: 0,
      err: 'note: a command in p was stopped part-way, and its work has been undone\n',
    });
    expect([points(box), hidden(box)]).toEqual([[6, 6, 6], []]);
  });

  test('is undone from any of its folders, even if undoing it is killed too', () => {
    for (let nth = 1, signal = 'SIGKILL'; signal; nth++) {
      const box = killedMidway();
      const dying = preloading(box, beforeChange(nth, raise('SIGKILL')));
      ({ signal } = box.run('wgw show p/q/c.wgw', dying));
      if (signal) box.run('wgw check p');
      expect([points(box), hidden(box)]).toEqual([[5, 5, 5], []]);
    }
  });

  test('is not undone over a later save', () => {
    const box = killedMidway();
    box.write('p/a.wgw', 'theirs');
    expect(box.run('wgw show p/b.wgw').err).toMatch(/^warning: .*a\.wgw was saved since/);
    expect([`${box.read('p/a.wgw')}`, box.read('p/a.wgw.bak')]).toEqual(['theirs', herbalist]);
  });

  test('leaves none of a set of new files', () => {
    const box = sandbox(PARTY);
    const code = `const { linkSync } = fs;
      fs.linkSync = (from, to) => { linkSync(from, to); ${raise('SIGKILL')} };`;
    const line = 'wgw convert p -o out --to md';
    box.run(line, preloading(box, code));
    expect(box.run(line).status).toBe(0);
    expect(box.list('out')).toEqual(['a.md', 'b.md', 'q']);
  });
});

describe.each(['SIGINT', 'SIGTERM'])('%s', (signal) => {
  test('ends a long edit at once', async () => {
    const box = sandbox({ 'RESS.HQR': example('RESS.HQR'), data: 'new' });
    const endless = `const { openSync } = fs;
      fs.openSync = (path, ...rest) => {
        if (path === 'data') { ${READY} for (;;); }
        return openSync(path, ...rest);
      };`;
    const { child, ended } = await start(box, 'lba-shapes put RESS.HQR 1 data', endless);
    child.kill(signal);
    expect(await ended).toMatchObject({ signal });
    expect(box.list()).toEqual(['.preload.cjs', 'RESS.HQR', 'data', 'ready']);
  });

  test('undoes a write that has begun', () => {
    const box = sandbox(PARTY);
    const before = box.snapshot();
    expect(box.run(AWARD, preloading(box, midway(raise(signal))))).toMatchObject({ signal });
    expect([box.snapshot(), hidden(box)]).toEqual([before, []]);
  });
});

test.each([
  ['into the file that is next', `fs.writeFileSync('p/b.wgw', 'theirs');`, 'p/b.wgw'],
  ['into a later file', `fs.writeFileSync('p/q/c.wgw', 'theirs');`, 'p/q/c.wgw'],
  [
    'by a rename',
    `fs.writeFileSync('new', 'theirs'); renameSync('new', 'p/q/c.wgw');`,
    'p/q/c.wgw',
  ],
])("another program's save %s stays, and the award is undone", (_, save, file) => {
  const box = sandbox(PARTY);
  const before = box.snapshot();
  const { status, err } = box.run(AWARD, preloading(box, midway(save)));
  expect([status, err]).toEqual([1, expect.stringContaining(`${file}: another program changed`)]);
  expect(box.snapshot()).toEqual({ ...before, [file]: 'theirs' });
});

test('what --force replaces at the last moment is what it keeps', () => {
  const box = sandbox(PARTY);
  const saving = preloading(box, midway(`fs.writeFileSync(to, 'theirs');`));
  expect(box.run('wgw new -o p/b.wgw --force', saving).status).toBe(0);
  expect(`${box.read('p/b.wgw.bak')}`).toBe('theirs');
});

test('a command that is suspended past its lock writes nothing more', async () => {
  const box = sandbox(PARTY);
  const { child, ended } = await start(box, AWARD, midway(READY + raise('SIGSTOP')));
  for (const name of hidden(box)) utimesSync(box.path(`p/${name}`), 1, 1);
  expect(box.run('wgw set p/b.wgw name=Second').status).toBe(0);
  child.kill('SIGCONT');
  expect(await ended).toMatchObject({ status: 1, err: expect.stringContaining('lost its lock') });
  expect(decodeWgw(box.read('p/b.wgw')).name).toBe('Second');
  expect([points(box), hidden(box)]).toEqual([[5, 5, 5], []]);
});
