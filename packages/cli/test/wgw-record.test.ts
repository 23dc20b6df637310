import { renameSync } from 'node:fs';
import { applyEdits, createCharacter, decodeWgw, encodeWgw, setLevel } from '@x/wgw';
import { expect, test } from 'vitest';
import { sandbox } from './sandbox';

const file = (edits) => encodeWgw(applyEdits(createCharacter(), edits.split(' ')));

/** Ida has been awarded 4 skill points, in a campaign where a level costs 1. */
function campaign() {
  const box = sandbox({ 'c/house.json': '{ "levelCost": "linear" }' });
  box.run('wgw init c --rules c/house.json');
  box.run('wgw new -o c/party/ida.wgw name=Ida dodge=4');
  box.run('wgw award c/party --skill-points 4');
  return {
    ...box,
    left: (name = 'c/party/ida.wgw') => decodeWgw(box.read(name)).skillPointsLeft,
    earned: (name) => +(/(\d+) earned/.exec(box.run(`wgw show ${name}`).out)?.[1] ?? 0),
    check: () => box.run('wgw check c --strict'),
  };
}

function raiseByHand(box, name) {
  const before = decodeWgw(box.read(name));
  const { skills } = setLevel(before, 'dodge', 5);
  box.write(name, encodeWgw({ ...before, skills }));
}

test("every command plays by the campaign's rules, and keeps its backups out of sight", () => {
  const box = campaign();
  box.run('wgw set c/party/ida.wgw dodge=5');
  expect(box.left()).toBe(19 + 4 - 5);
  expect(box.check()).toMatchObject({ status: 0, err: '' });
  expect(box.list('c')).toEqual(['.wgw-backups', 'house.json', 'party', 'wgw-campaign.json']);
  expect(box.list('c/party')).toEqual(['ida.wgw']);
  expect(box.list('c/.wgw-backups/party')).toEqual(['ida.wgw.bak', 'ida.wgw.bak2']);
});

test('other rules may be tried, but change a character only through init', () => {
  const box = campaign();
  box.write('new.json', '{ "skillPointBase": 20 }');
  expect(box.run('wgw check c --rules new.json').out).toContain('1 warning');
  expect(box.run('wgw set c/party dodge=5 --rules new.json').err).toContain('--rules differs');
  expect(box.run('wgw init c --rules new.json').status).toBe(1);
  expect(box.run('wgw init c/party').err).toContain('already part of the campaign in c');
  box.run('wgw init c --rules new.json --force');
  box.run('wgw recalculate c');
  expect([box.left(), box.check().status]).toEqual([24 + 4 - 10, 0]);
});

test('check finds a level that nobody paid for, which is then charged or accepted', () => {
  for (const [remedy, left, earned] of [
    ['recalculate c', 18, 4],
    ['award c --as-is', 19, 5],
  ]) {
    const box = campaign();
    raiseByHand(box, 'c/party/ida.wgw');
    expect(box.check()).toMatchObject({ status: 1, out: expect.stringContaining('not paid for') });
    box.run(`wgw ${remedy}`);
    expect([box.left(), box.earned('c/party/ida.wgw'), box.check().status]).toEqual([
      left,
      earned,
      0,
    ]);
  }
});

test('with no campaign, nothing is called earned', () => {
  const box = sandbox({ 'a.wgw': file('name=A skillPointsLeft+=9') });
  for (const line of ['show a.wgw', 'party a.wgw', 'convert a.wgw -o - --to html']) {
    expect(box.run(`wgw ${line}`)).toMatchObject({
      status: 0,
      out: expect.not.stringMatching(/earned/),
    });
  }
  expect(box.run('wgw award a.wgw --as-is').err).toContain('is in no campaign');
});

test('a record follows a renamed file, a renamed character and a converted copy', () => {
  const box = campaign();
  renameSync(box.path('c/party/ida.wgw'), box.path('c/mage.wgw'));
  expect(box.earned('c/mage.wgw')).toBe(4);
  box.run('wgw new -o c/party/ida.wgw name=Ida');
  box.run('wgw set c/mage.wgw name=Idalia');
  box.run('wgw convert c/mage.wgw -o c/mage.json');
  box.run('wgw award c/mage.json --skill-points 1');
  expect(['c/party/ida.wgw', 'c/mage.wgw', 'c/mage.json'].map(box.earned)).toEqual([0, 4, 5]);
  expect(box.check().status).toBe(0);
  expect(box.run('wgw party c --to md').out).toContain('| … earned in play | 5 | 4 |  |');
});

test("a template's own points are passed on and accounted for, and earned ones are not", () => {
  const box = campaign();
  box.run('wgw new -o c/elf.wgw race=Elf skillPointsLeft+=2');
  box.run('wgw new --template c/elf.wgw -o c/a.wgw name=A');
  box.run('wgw new --template c/elf.wgw -o c/b.wgw');
  box.run('wgw set c/b.wgw name=B');
  box.run('wgw npc --template c/elf.wgw --count 2 --seed 1 -o c/npcs');
  box.run('wgw new --template c/party/ida.wgw --template c/party/ida.wgw -o c/twin.wgw');
  box.run('wgw template c/party/ida.wgw -o c/old.wgw skillPointsLeft+=1');
  expect(['a', 'b', 'twin', 'old'].map((it) => box.left(`c/${it}.wgw`))).toEqual([21, 21, 15, 16]);
  expect([box.check().status, box.earned('c/a.wgw')]).toEqual([0, 0]);
});

test('a broken campaign file stops an edit, and is named', () => {
  const box = campaign();
  box.write('c/wgw-campaign.json', '{');
  expect(box.run('wgw set c/party/ida.wgw dodge=5').err).toMatch(/^error: c.wgw-campaign\.json: /);
  expect(box.left()).toBe(19);
});

test("the language is the option's, the campaign's or the locale's", () => {
  const box = sandbox({ 'a.wgw': file('name=A'), 'c/a.wgw': file('name=A') });
  const isPolish = (line, env) => box.run(`wgw ${line}`, { env }).out.includes('Cechy');
  const polish = { LANG: 'pl_PL.UTF-8' };
  expect(isPolish('show a.wgw', polish)).toBe(true);
  expect(isPolish('show a.wgw', { ...polish, LC_ALL: 'C' })).toBe(false);
  expect(isPolish('show a.wgw --language en', polish)).toBe(false);
  box.run('wgw init c --language pl');
  expect(isPolish('show c/a.wgw', {})).toBe(true);
  box.run('wgw init c --language en --force');
  expect(isPolish('show c/a.wgw', polish)).toBe(false);
});

test('party writes blocks under a title, and a table for a forum', () => {
  const box = sandbox({ 'a.wgw': file('name=A') });
  expect(box.run('wgw party a.wgw -o - --compact --title Gate').out).toMatch(/"blocks"><h1>Gate/);
  box.run('wgw party a.wgw -o all.bbcode');
  expect(`${box.read('all.bbcode')}`).toContain('[tr][td]Name[/td][td]A[/td][/tr]');
  expect(box.run('wgw party a.wgw --compact').status).toBe(2);
});
