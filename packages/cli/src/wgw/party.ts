import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Character, defaultRules } from '@x/wgw';
import {
  type TabulatePartyOptions,
  tabulateParty,
  toBlocksHtml,
  toPartyBbcode,
  toPartyHtml,
  toPartyMarkdown,
} from '@x/wgw/sheet';
import { FileError, UsageError } from '../command/errors';
import { choice, flag, force, outputOption, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { outputFormat, reportWritten } from '../files/output';
import { type Line, table } from '../terminal/print';
import { say } from '../terminal/say';
import { type Desk, type Opened, openDesk } from './desk';
import { listCharacters } from './folder';
import { RULE_OPTIONS } from './options';

/** With cells of this width, so many columns fit in about 120 characters. */
const MAX_COLUMNS = 6;
const MAX_CELL_LENGTH = 13;

const WRITERS = { html: toPartyHtml, md: toPartyMarkdown, bbcode: toPartyBbcode };
const FORMATS = ['html', 'md', 'bbcode'] as const;

export default defineVerb({
  summary: 'Show characters side by side, or print them all from one file',
  operands: ['FILE...'],
  options: {
    output: outputOption(
      'OUT',
      'An .html page of the table and every sheet, or the table as .md or .bbcode',
    ),
    to: choice(FORMATS, "The format (default: OUT's extension, or html for -)"),
    compact: flag('In HTML, a small block for each, several to a page, as for NPCs'),
    title: text('TEXT', 'The heading of the table or the blocks'),
    ...RULE_OPTIONS,
    force,
  },
  examples: [
    'wgw party party/',
    'wgw party party/ -o party.html --language pl',
    'wgw party party/ -o - --to bbcode',
    'wgw party npcs/ -o guards.html --compact --title "The north gate"',
  ],
  async run(paths, options) {
    const { to, compact, title, output = to && '-' } = options;
    const format =
      output &&
      outputFormat(FORMATS, output, to ?? (/^-$|\.htm$/i.test(output) ? 'html' : undefined));
    if (compact && format !== 'html') throw new UsageError(say`--compact needs -o OUT.html`);
    const desk = await openDesk(options);
    const files = await listCharacters(desk, paths);
    const members = await openAll(desk, files);
    const [{ settings }] = members;
    const party = members.map(({ character }) => character);
    const records = members.map(({ record }) => record);
    if (output && format) {
      const content = (compact ? toBlocksHtml : WRITERS[format])(party, {
        ...settings,
        records,
        title,
      });
      return reportWritten(await desk.write([{ file: output, content }], options));
    }
    const named = party.map((it, index) => ({ ...it, name: it.name || parse(files[index]).name }));
    const lines: Line[] = title ? [{ text: title, style: 'bold' }] : [];
    for (let first = 0; first < named.length; first += MAX_COLUMNS) {
      const part = <Item>(items: Item[]): Item[] => items.slice(first, first + MAX_COLUMNS);
      if (lines.length > 0) lines.push('');
      lines.push(...describe(part(named), { ...settings, records: part(records) }));
    }
    return { data: { files, sections: tabulateParty(party, { ...settings, records }) }, lines };
  },
});

/** One table has one set of rules. */
async function openAll(desk: Desk, files: readonly string[]): Promise<Opened[]> {
  const members: Opened[] = [];
  const rulesOf = ({ settings }: Opened): object => ({
    ...defaultRules,
    ...settings,
    language: 'en',
  });
  for (const file of files) {
    const member = await desk.open(file);
    members.push(member);
    if (!isDeepStrictEqual(rulesOf(member), rulesOf(members[0]))) {
      throw new FileError(file, say`plays by other rules than ${files[0]}. Choose with --rules`);
    }
  }
  return members;
}

function describe(party: readonly Character[], settings: TabulatePartyOptions): Line[] {
  const rows = tabulateParty(party, settings).flatMap(({ title, rows }) => [
    ...(title ? [[], [title]] : []),
    ...rows.map(({ name, cells }) => [title ? `  ${name}` : name, ...cells.map(showCell)]),
  ]);
  return table(rows).map((text, index) =>
    index === 0 || rows[index].length === 1 ? { text, style: 'bold' } : text,
  );
}

function showCell(cell: string | number | null): string {
  const text = `${cell ?? '·'}`;
  return text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH - 1)}…` : text;
}
