import { readFileSync } from 'node:fs';
import { createCharacter, decodeWgw, generateNpc, LANGUAGES, listFields, setField } from '@x/wgw';
import { toBlocksHtml, toHtml, toPartyHtml } from '@x/wgw/sheet';
import { afterAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium';

const A4_POINTS = [595, 842];
const SENTENCE = 'Chodzi od wsi do wsi z koszem ziół, a Wieczorami liczy długi sołtysów. ';

const herbalist = decodeWgw(readFileSync('docs/examples/herbalist.wgw'));
const described = (character, count, line = SENTENCE) => ({
  ...character,
  description: Array(count).fill(line),
});

/** Every skill at 9 and innate, and every label and name long. */
const fullest = listFields().reduce((character, { path, type }) => {
  if (/\.(min|max|value)$/.test(path)) return setField(character, path, 9);
  return type === 'text' ? setField(character, path, 'Dzieje północnych królestw') : character;
}, herbalist);

const browser = await launchChromium();
const page = await browser.newPage();
afterAll(() => browser.close());

/** The size of each page, in points. */
async function print(character, options, toPage = toHtml) {
  await page.setContent(toPage(character, options));
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const boxes = pdf.matchAll(/\/Type \/Page\b.*?\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/gs);
  return [...boxes].map((box) => box.slice(1).map(Math.round));
}

describe.each(LANGUAGES)('in %s, one A4 page holds', (language) => {
  test.each(
    Object.entries({
      'a usual character': herbalist,
      'no description': { ...herbalist, printDescription: false },
      'every skill at its highest': described(fullest, 10),
      'a long name': {
        ...described(herbalist, 16),
        name: SENTENCE.repeat(2),
        profession: SENTENCE,
      },
      'a long paragraph': described(herbalist, 1, SENTENCE.repeat(60)),
      ...Object.fromEntries(
        [14, 18, 22, 30, 40, 60].map((n) => [`${n} lines of description`, described(herbalist, n)]),
      ),
    }),
  )('%s', async (_, character) => {
    expect(await print(character, { language })).toEqual([A4_POINTS]);
  });
});

test('a description too long for any page runs on, and is not cut off', async () => {
  expect((await print(described(herbalist, 400))).length).toBeGreaterThan(2);
});

test("a party takes a page for its table and one for each sheet, whatever each one's scale", async () => {
  const party = [herbalist, described(herbalist, 60), described(herbalist, 18), herbalist];
  expect(await print(party, {}, toPartyHtml)).toEqual(Array(5).fill(A4_POINTS));
});

test('twenty NPCs in blocks take two pages', async () => {
  const npcs = Array.from({ length: 20 }, (_, seed) => generateNpc(createCharacter(), { seed }));
  expect(await print(npcs, { language: 'pl' }, toBlocksHtml)).toEqual([A4_POINTS, A4_POINTS]);
});

test('markup in a name is shown as it was typed', async () => {
  await page.setContent(toHtml({ ...herbalist, name: '<b>*x*|' }));
  expect([await page.title(), await page.innerText('h1')]).toEqual(['<b>*x*|', '<b>*x*|']);
});
