import * as wgw from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import * as sheet from '@x/wgw/sheet';
import { test } from 'vitest';
import { expectGrowth } from './growth';

const blank = wgw.createCharacter();
const described = (lines) => ({ ...blank, description: Array(lines).fill('Żółw www.a.pl *x*') });
const party = (size) =>
  Array.from({ length: size }, (_, index) =>
    wgw.applyEdits(blank, [`art1.label=${index}`, 'art1=1']),
  );
const calling = (call, make) => (size) => {
  const input = make(size);
  return () => call(input);
};

test.each(
  Object.entries({
    decodeWgw: calling(wgw.decodeWgw, (lines) => wgw.encodeWgw(described(lines))),
    fromJson: calling(fromJson, (lines) => toJson(described(lines))),
    encodeWgw: calling(wgw.encodeWgw, described),
    validateCharacter: calling(wgw.validateCharacter, described),
    diffCharacters: calling((it) => wgw.diffCharacters(it, structuredClone(it)), described),
    setField: calling((it) => wgw.setField(blank, 'description', it.description), described),
    toHtml: calling(sheet.toHtml, described),
    toMarkdown: calling(sheet.toMarkdown, described),
    toBbcode: calling(sheet.toBbcode, described),
    toText: calling(sheet.toText, described),
  }),
)('%s follows the length of the description', (_, prepare) =>
  expectGrowth(prepare, { sizes: [4000, 32_000] }),
);

test('applyEdits follows the number of edits', () => {
  const edits = (count) => Array(count).fill('Siła=2');
  const prepare = calling((it) => wgw.applyEdits(blank, it), edits);
  return expectGrowth(prepare, { sizes: [200, 1600] });
});

test.each([
  sheet.tabulateParty,
  sheet.toPartyHtml,
  sheet.toPartyMarkdown,
  sheet.toPartyBbcode,
  sheet.toBlocksHtml,
])('$name follows the size of the party', (call) =>
  expectGrowth(calling(call, party), { sizes: [40, 320] }),
);

test('followFiles follows the number of namesakes that have moved', () => {
  const earned = { skillPoints: 1 };
  const character = wgw.awardPoints(blank, earned);
  const prepare = (size) => {
    const names = Array.from({ length: size }, (_, index) => `${index}.wgw`);
    const characters = names.map((file) => ({ file, name: '', earned }));
    const files = names.map((file) => ({ file: `old/${file}`, character }));
    return () => wgw.followFiles({ ...wgw.createCampaign(), characters }, files);
  };
  return expectGrowth(prepare, { sizes: [200, 1600] });
});
