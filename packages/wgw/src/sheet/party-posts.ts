import type { Character } from '../character/model';
import { BBCODE } from './forums';
import { MARKDOWN } from './markdown';
import { type PartyOptions, readParty } from './party';
import { tabulateInParts } from './party-table';
import { asTyped, type Markup } from './post';

/**
 * The party's table in GitHub's Markdown. A party of more than seven gets several.
 *
 * @example
 * ```ts
 * import { createCharacter } from '@x/wgw';
 * import { toPartyMarkdown } from '@x/wgw/sheet';
 *
 * console.log(toPartyMarkdown([createCharacter(), createCharacter()], { title: 'At Brenna' }));
 * ```
 */
export function toPartyMarkdown(party: Iterable<Character>, options?: PartyOptions): string {
  // A bar ends a cell even inside an address.
  const escapeCell = (line: string): string => line.split('|').map(MARKDOWN.escape).join('\\|');
  return writeTables(party, options, { ...MARKDOWN, escape: escapeCell }, ([head, ...body]) => {
    const rule = head.map((_, column) => (column > 0 ? ':-:' : '---'));
    return [head, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  });
}

/** The party's table for a forum that has the tags `[table]`, `[tr]` and `[td]`. */
export function toPartyBbcode(party: Iterable<Character>, options?: PartyOptions): string {
  return writeTables(party, options, BBCODE, (rows) => {
    const lines = rows.map((cells) => `[tr][td]${cells.join('[/td][td]')}[/td][/tr]`);
    return `[table]\n${lines.join('\n')}\n[/table]`;
  });
}

function writeTables(
  party: Iterable<Character>,
  options: PartyOptions | undefined,
  markup: Markup,
  layOut: (rows: string[][]) => string,
): string {
  const { members, settings, title } = readParty(party, options, {});
  const tables = tabulateInParts(members, settings).map((sections) =>
    sections.flatMap(({ title, rows }) => [
      ...(title ? [[markup.strong(title), ...rows[0].cells.map(() => '')]] : []),
      ...rows.map(({ name, cells }) => [name, ...cells].map((it) => asTyped(it ?? '', markup))),
    ]),
  );
  return `${[markup.title(asTyped(title, markup)), ...tables.map(layOut)].join('\n\n')}\n`;
}
