import bbobHtml from '@bbob/html';
import presetHtml5 from '@bbob/preset-html5';
import { applyEdits, awardPoints, createCharacter } from '@x/wgw';
import {
  tabulateParty,
  toBbcode,
  toBlocksHtml,
  toHtml,
  toMarkdown,
  toPartyBbcode,
  toPartyHtml,
  toPartyMarkdown,
  toText,
} from '@x/wgw/sheet';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';

const typed = (...edits) => applyEdits(createCharacter(), edits);
const iga = typed('name=Iga', 'human=yes', 'dodge.min=1', 'dodge=2', 'art1.label=Lutnia', 'art1=1');
const olo = awardPoints(typed('name=<Olo>', 'art3.label=Lutnia', 'art3=2'), { skillPoints: 4 });
const record = { earned: { skillPoints: 4 } };

test('plain text says what is left of the innate points, and what was earned', () => {
  expect(toText(iga)).toContain('SKILLS\nPerception (1): Dodge 2 (innate)\n');
  expect(toText(iga)).toContain('Innate points left: 3\n');
  expect(toText(olo)).not.toContain('earned');
  expect(toText(olo, { record })).toContain('Skill points left: 20 (earned in play: 4)\n');
  expect(toText(olo)).not.toContain('Innate');
});

test('a tag that a player typed stays text in BBCode', () => {
  const tagsOf = (name) =>
    bbobHtml(toBbcode(typed(`name=${name}`, `opis=${name}`)), presetHtml5(), {
      onlyAllowTags: ['b', 'i', 'u', 'url', 'img'],
    }).match(/<[^>]*>/g);
  expect(tagsOf('[/b][url=x]y[/url] [IMG]z[/IMG]')).toEqual(tagsOf('x'));
  expect(toBbcode(iga)).toMatch(/^\[b\]\[u\]Iga\[\/u\]\[\/b\]\n.*\[b\]Strength:\[\/b\] 1/s);
});

test.each([
  ['See https://a.pl/x_y_z?q=1&r=*2#top.', 'https://a.pl/x_y_z?q=1&amp;r=*2#top'],
  ['(http://a.pl/~iga)', 'http://a.pl/~iga'],
  ['https://a.pl/Elf_(rasa), *x*', 'https://a.pl/Elf_(rasa)'],
  ['www.a.pl/a_b_', 'https://www.a.pl/a_b_'],
  ['[x](https://a.pl)', 'https://a.pl'],
])('the address in %s is a link to itself in Markdown', (line, address) => {
  const html = new MarkdownIt().render(toMarkdown(typed(`description=${line}`)));
  expect(html.match(/<a .*?<\/a>|<em>/g)).toEqual([`<a href="${address}">${address}</a>`]);
});

test('the HTML sheet has room to write in', () => {
  expect(toHtml(iga)).toMatch(/Wounds.*Equipment.*New open skills/s);
});

test('a party is set side by side, with open skills matched by their labels', () => {
  const [people, , skills, points] = tabulateParty([iga, olo], { records: [undefined, record] });
  expect(people.rows[0]).toEqual({ name: 'Name', cells: ['Iga', '<Olo>'] });
  expect(skills.rows).toEqual([
    { name: 'Art: Lutnia', cells: [1, 2] },
    { name: 'Dodge', cells: [2, null] },
  ]);
  expect(points.rows).toContainEqual({ name: '… earned in play', cells: [null, 4] });
});

test('one page holds the tables and every sheet, and names stay text', () => {
  const html = toPartyHtml([olo, ...Array(9).fill(iga)]);
  expect([/<table>/g, /class="sheet"/g].map((part) => html.match(part).length)).toEqual([2, 10]);
  expect(html).not.toContain('<Olo>');
});

test('a Markdown table keeps each name in its cell, as text', () => {
  const name = 'a|*b*\\| https://a.pl/x|y';
  const html = new MarkdownIt().render(
    toPartyMarkdown([typed(`name=${name}`), iga], { title: '<i>' }),
  );
  const head = [...html.matchAll(/<th\b.*?>(.*)<\/th>/g)].map(([, it]) =>
    it.replace(/<\/?a.*?>/g, ''),
  );
  expect(head).toEqual(['Name', name, 'Iga']);
  expect(html).toMatch(/^<h1>&lt;i&gt;<\/h1>.*<td>Dodge<\/td>\n<td[^>]*><\/td>\n<td[^>]*>2</s);
});

test('a BBCode table has three cells in every row, whatever was typed', () => {
  const html = bbobHtml(toPartyBbcode([typed('name=[/td][td]'), iga]), presetHtml5());
  const widths = html.match(/<tr>.*?<\/tr>/g).map((row) => row.match(/<td>/g).length);
  expect(new Set(widths)).toEqual(new Set([3]));
});

test('a block has the known skills, keeps text as text, and hides what is not to be printed', () => {
  const spy = typed('race=<Elf>', 'description=Secret', 'printDescription=no');
  const html = toBlocksHtml([iga, olo, spy], { title: '<Gate>' });
  expect(html.match(/<section>/g)).toHaveLength(3);
  expect(html).toContain('Art: Lutnia&nbsp;<b>2</b>');
  expect(html).not.toMatch(/<Olo>|<Elf>|<Gate>|Secret|Riding/);
});
