import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readRessShapes, writeRessShapes } from '@x/lba-shapes';
import {
  blankEntry,
  createEntry,
  decodeHqr,
  encodeHqr,
  readEntry,
  setEntry,
} from '@x/lba-shapes/hqr';
import {
  applyMod,
  createMod,
  decodeMod,
  describeMod,
  encodeMod,
  MOD_LIMITS,
  modShapes,
  removeMod,
} from '@x/lba-shapes/mod';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noise, refusal, sampleRess, text, triangle } from './fixtures';

const ress = decodeHqr(sampleRess());
const { shapes } = readRessShapes(sampleRess());
const withShapes = (list) => decodeHqr(writeRessShapes(sampleRess(), list));
const modFile = (from, to) => encodeMod(createMod(from, to));
const apply = (hqr, file) => applyMod(hqr, decodeMod(file));
const contentOf = (hqr) =>
  hqr.entries.map(
    (entry, slot) =>
      entry &&
      [undefined, ...entry.hidden.keys()].map((hidden) => readEntry(hqr, slot, { hidden })),
  );
const archiveOf = (...files) => ({ entries: files.map((data) => data && createEntry(data)) });

const heartMod = modFile(ress, withShapes(shapes.with(4, triangle)));

test('a mod of one shape holds that shape alone, and gives the modded archive to the byte', () => {
  expect(decodeMod(heartMod)).toMatchObject({
    entries: [],
    shapes: [{ index: 4, shape: triangle }],
  });
  expect(encodeHqr(apply(ress, heartMod).hqr)).toEqual(
    writeRessShapes(sampleRess(), shapes.with(4, triangle)),
  );
  expect(describeMod(decodeMod(heartMod))).toEqual([
    'shape 4 (heart): changed to 3 points, 3 lines, colour 7',
  ]);
});

test('mods of different shapes both apply, in either order, and twice is once', () => {
  const other = modFile(ress, withShapes([...shapes.with(0, triangle), triangle]));
  for (const [first, second] of [
    [heartMod, other],
    [other, heartMod],
  ]) {
    const { hqr, differences } = apply(apply(ress, first).hqr, second);
    expect(readRessShapes(encodeHqr(hqr)).shapes).toEqual([
      ...shapes.with(0, triangle).with(4, triangle),
      triangle,
    ]);
    expect(differences).toEqual([]);
    expect(apply(hqr, first).hqr).toBe(hqr);
  }
});

test('a clash names each shape and slot', () => {
  const mine = setEntry(withShapes(shapes.with(4, shapes[0])), 1, text('mine'));
  const theirs = modFile(ress, setEntry(apply(ress, heartMod).hqr, 1, text('theirs')));
  const error = refusal(() => apply(mine, theirs));
  expect(error).toMatchObject({
    code: 'clash',
    message: expect.stringContaining('shape 4 (heart), slot 1 '),
  });
});

test('a mod that shortens an archive does not drop what another has put there', () => {
  const shorter = modFile(archiveOf(noise(5), noise(6), null), archiveOf(noise(5), noise(6)));
  expect(refusal(() => apply(archiveOf(noise(5), noise(6), noise(7)), shorter)).message).toContain(
    'slot 2',
  );
});

test('another base is refused, and one that differs in a slot or two is reported', () => {
  expect(refusal(() => apply(archiveOf(noise(9), noise(8)), heartMod)).code).toBe('wrong-base');
  const adding = modFile(archiveOf(noise(5), null), archiveOf(noise(5), noise(6)));
  expect(refusal(() => apply(archiveOf(noise(7), null), adding)).code).toBe('wrong-base');
  expect(apply(setEntry(ress, 1, text('other')), heartMod).differences).toEqual(['slot 1']);
});

test('a mod holds neither the unchanged part of an entry nor an entry that was moved', () => {
  const [a, b, c] = [noise(20_000), noise(20_001), noise(20_002)];
  const modded = archiveOf(Uint8Array.of(1, 2, 3, ...a.with(9000, 0)), c, b);
  const file = modFile(archiveOf(a, b, c), modded);
  expect(file.length).toBeLessThan(600);
  expect(contentOf(apply(archiveOf(a, b, c), file).hqr)).toEqual(contentOf(modded));
  expect(refusal(() => apply(archiveOf(a, b, a), file)).code).toBe('clash');
});

test('packing an archive another way is no change', () => {
  const data = text('la'.repeat(99));
  const [one, two] = [0, 2].map((method) => ({ entries: [createEntry(data, { method })] }));
  expect(describeMod(createMod(one, two))).toEqual([]);
});

test('any archive can be turned into any other, and back to the byte', () => {
  const record = fc.nat(6).map((kind) => createEntry(noise(600).slice(kind * 9, kind * 99)));
  const entry = fc
    .tuple(record, fc.array(record, { maxLength: 2 }))
    .map(([first, hidden]) => ({ ...first, hidden }));
  const archive = fc
    .tuple(
      fc.array(entry, { minLength: 1, maxLength: 4 }),
      fc.array(fc.nat(4), { maxLength: 90, size: 'max' }),
    )
    .map(([pool, picks]) => ({ entries: [0, ...picks].map((pick) => pool[pick] ?? null) }));
  fc.assert(
    fc.property(archive, archive, (from, to) => {
      const { hqr, differences } = apply(from, modFile(from, to));
      expect([contentOf(hqr), differences]).toEqual([contentOf(to), []]);
      expect(encodeHqr(removeMod(hqr, createMod(from, to), from))).toEqual(encodeHqr(from));
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['bad-magic', () => sampleRess()],
  ['unsupported-version', () => heartMod.with(6, 3)],
  ['truncated', () => heartMod.subarray(0, -1)],
  ['bad-checksum', () => heartMod.with(99, heartMod[99] ^ 1)],
])('a file is refused as %s', (code, make) => {
  expect(refusal(() => decodeMod(make())).code).toBe(code);
});

test('a file of version 1 keeps opening', () => {
  const file = readFileSync(new URL('version-1.lbamod', import.meta.url));
  const base = archiveOf(
    text('Twinsen and Zoe live on Citadel Island. '.repeat(9)),
    text('b'),
    text('c'),
  );
  const first = text(`Oh! ${'Twinsen and Zoe live on Citadel Island. '.repeat(9)}`);
  expect(contentOf(apply(base, file).hqr)).toEqual(
    contentOf(blankEntry(archiveOf(first, first, text('b'), text('new')), 1)),
  );
});

test('a file of version 1 that holds a shape keeps opening, and can be taken off', () => {
  const mod = decodeMod(readFileSync(new URL('version-1-shape.lbamod', import.meta.url)));
  const { hqr } = applyMod(ress, mod);
  expect(readRessShapes(encodeHqr(hqr)).shapes).toEqual(shapes.with(4, { ...shapes[4], color: 9 }));
  expect(encodeHqr(removeMod(hqr, mod, ress))).toEqual(sampleRess());
});

test('a name, an author and a description come back in any script', () => {
  const details = { name: 'Złote serce 💛', author: 'Zoé', description: 'One\n"two"' };
  expect(decodeMod(encodeMod(createMod(ress, ress, details)))).toMatchObject(details);
});

test("a recoloured or copied shape leaves the game's outline out of the mod", () => {
  const edited = [...shapes.with(4, { ...shapes[4], color: 9 }), shapes[2]];
  const mod = decodeMod(modFile(ress, withShapes(edited)));
  expect(JSON.stringify(mod)).not.toContain('points');
  expect(readRessShapes(encodeHqr(applyMod(ress, mod).hqr)).shapes).toEqual(edited);
  expect(describeMod(mod)[0]).toBe('shape 4 (heart): changed to colour 9');
  expect([...modShapes(mod).values()]).toEqual([null, null]);
  expect(Object.fromEntries(modShapes(mod, shapes))).toEqual({ 4: edited[4], 11: shapes[2] });
  const redrawn = withShapes(shapes.with(2, triangle));
  expect(refusal(() => applyMod(redrawn, mod)).message).toMatch(/shape 2 \(skull\).*clash/);
});

test('an entry too large for one delta is still left out of the mod', { timeout: 60_000 }, () => {
  const video = randomBytes(MOD_LIMITS.deltaBytes + 5000);
  const edited = Buffer.concat([text('new'), video]);
  const [from, to] = [video, edited].map((it) => ({ entries: [createEntry(it, { method: 0 })] }));
  const file = modFile(from, to);
  expect(file.length).toBeLessThan(600);
  expect(edited.equals(readEntry(apply(from, file).hqr, 0))).toBe(true);
});

test('a mod is taken off in any order, and the last gives the original to the byte', () => {
  const mods = [
    decodeMod(heartMod),
    createMod(ress, setEntry(withShapes([...shapes, triangle]), 49, text('added'))),
    createMod(ress, setEntry(blankEntry(ress, 48), 2, text('no longer shared'))),
  ];
  const withMods = (list) => list.reduce((hqr, mod) => applyMod(hqr, mod).hqr, ress);
  const all = decodeHqr(encodeHqr(withMods(mods)));
  for (const mod of mods) {
    const others = mods.filter((it) => it !== mod);
    const rest = removeMod(all, mod, ress);
    expect(contentOf(rest)).toEqual(contentOf(withMods(others)));
    expect(removeMod(rest, mod, ress)).toBe(rest);
    const none = others.reduce((hqr, other) => removeMod(hqr, other, ress), rest);
    expect(encodeHqr(none)).toEqual(sampleRess());
  }
});

test('taking a mod off keeps the number of a later slot, and refuses to lose later work', () => {
  const longer = setEntry(ress, 49, text('a'));
  const rest = removeMod(setEntry(longer, 50, text('b')), createMod(ress, longer), ress);
  expect([readEntry(rest, 49), readEntry(rest, 50)]).toEqual([null, text('b')]);

  const adding = createMod(ress, withShapes([...shapes, triangle]));
  const later = withShapes([...shapes.with(4, shapes[0]), triangle, triangle]);
  expect(refusal(() => removeMod(later, adding, ress)).code).toBe('clash');
  expect(refusal(() => removeMod(later, decodeMod(heartMod), ress)).code).toBe('clash');
  const modded = apply(ress, heartMod).hqr;
  expect(refusal(() => removeMod(modded, decodeMod(heartMod), modded)).code).toBe('wrong-base');
});
