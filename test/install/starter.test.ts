import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describeUnit, exploredShare, findUnits, unitPosition } from '@x/iso-map';
import { loadGame } from '@x/iso-map/save';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DRIVERS } from '../../scripts/chromium';
import { serve } from '../../scripts/serve';
import { env } from './project';

const parent = mkdtempSync(join(tmpdir(), 'starter-'));
const folder = join(parent, 'My game');
const npm = (cwd, ...args) => promisify(execFile)('npm', args, { cwd, env });
const browser = await DRIVERS.Mesa();

beforeAll(() => npm('.', 'run', 'new-game', '--', folder));
afterAll(async () => {
  await browser.close();
  rmSync(parent, { recursive: true });
});

/** A software GPU would take an hour over a raid, so the page can be given its frames by hand. */
function takeOverFrames() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  const waiting = new Map();
  let ahead = 0;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => waiting.delete(id) && callback(time + ahead));
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id) && cancel(id);
  window.skipAhead = (seconds) => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    gl.enable(gl.RASTERIZER_DISCARD);
    for (let frame = 0; frame < 10 * seconds; frame++) {
      ahead += 100;
      for (const [id, callback] of [...waiting])
        if (waiting.delete(id)) callback(performance.now() + ahead);
    }
    gl.disable(gl.RASTERIZER_DISCARD);
  };
}

async function open(url) {
  const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (it) => it.type() === 'error' && faults.push(it.text()));
  page.setDefaultTimeout(120_000);
  await page.addInitScript(takeOverFrames);
  await page.goto(url);
  await page.getByText(/^\d+ gold$/).waitFor();
  return { page, faults };
}

/** Presses Save, and reads what that stored. */
async function save(page) {
  await page.getByRole('button', { name: 'Save' }).click();
  const bytes = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open('keyval-store'));
    return [...(await result(database.transaction('keyval').objectStore('keyval').get('kingdom')))];
  });
  return loadGame(Uint8Array.from(bytes));
}

async function playUntil(page, isDone) {
  for (let seconds = 0; seconds < 180; seconds += 4) {
    await page.evaluate('skipAhead(4)');
    const game = await save(page);
    if (isDone(game)) return game;
  }
  throw new Error(`In three minutes of play, this never came true: ${isDone}`);
}

test('the starter is at most 150 lines', () => {
  const text = readdirSync('docs/starter').map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(text.join('').trimEnd().split('\n').length).toBeLessThanOrEqual(150);
});

test('a folder that is in use is refused, and left alone', async () => {
  await expect(npm('.', 'run', 'new-game', '--', parent)).rejects.toThrow('is in use');
  expect(readdirSync(parent)).toEqual(['My game']);
});

test('npm run dev shows the game', async () => {
  const server = spawn('npm', ['run', 'dev'], {
    cwd: folder,
    env: { ...env, NO_COLOR: '1' },
    detached: true,
  });
  try {
    let printed = '';
    server.stdout.on('data', (text) => {
      printed += text;
    });
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/http:\S+\//);
    const { page, faults } = await open(/http:\S+\//.exec(printed)[0]);
    await page.close();
    expect(faults).toEqual([]);
  } finally {
    process.kill(-server.pid);
  }
});

test('npm run build makes a game that can be played, saved and loaded', async () => {
  await npm(folder, 'run', 'build');
  const site = await serve(join(folder, 'dist'));
  try {
    const { page, faults } = await open(site.url);
    const button = (name) => page.getByRole('button', { name });
    await button('Guard 40').click();
    await button('Wall 20').click();
    await drag(page, [870, 430], [945, 395]);
    await page.keyboard.press('Escape');
    await drag(page, [20, 330], [400, 590]);
    await page.mouse.click(480, 300, { button: 'right' });
    const first = await save(page);
    expect(findUnits(first, { side: 'player' })).toHaveLength(8);
    expect(first.map.buildings.filter(({ x }) => x > 132)).not.toEqual([]);
    expect(describeUnit(first.units, 3).goal).toEqual({ x: 123, y: 123 });

    await playUntil(page, (game) => game.data.gold > first.data.gold && game.tick > 300);
    const fought = await playUntil(page, (game) => game.units.numbers.health.some((it) => it % 20));
    expect(fought.map.chests.length).toBeLessThan(first.map.chests.length);
    expect(unitPosition(fought.units, 3).y).toBeLessThan(132);
    for (const side of ['player', 'enemy'])
      expect(exploredShare(fought.fogs[side])).toBeGreaterThan(exploredShare(first.fogs[side]));

    await page.reload();
    await button('Load').click();
    await page.evaluate('skipAhead(0.1)');
    await page.getByText(/^(?!100 )\d+ gold$/).waitFor();
    expect((await save(page)).tick).toBeGreaterThanOrEqual(fought.tick);
    expect(faults).toEqual([]);
  } finally {
    site.close();
  }
});

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}
