import type { Character } from '../character/model';
import { checkSkillsOption, composeSheet, type SheetOptions } from './content';
import { defaultHtmlOptions, htmlPage, sheetArticle, text } from './html';
import { type PartyOptions, readParty } from './party';
import { type PartyRow, type PartySection, tabulateInParts } from './party-table';

export interface PartyHtmlOptions extends PartyOptions, Pick<SheetOptions, 'skills'> {}

/**
 * One HTML page to print for a whole party: a table of them side by side, then each one's sheet on
 * a page of its own. A party of more than seven gets several tables.
 *
 * @example
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { createCharacter } from '@x/wgw';
 * import { toPartyHtml } from '@x/wgw/sheet';
 *
 * writeFileSync('party.html', toPartyHtml([createCharacter(), createCharacter()]));
 * ```
 */
export function toPartyHtml(party: Iterable<Character>, options?: PartyHtmlOptions): string {
  const { members, settings, title } = readParty(party, options, defaultHtmlOptions);
  checkSkillsOption(settings.skills);
  const tables = tabulateInParts(members, settings).map(
    (sections) => `<article class="party"><h1>${text(title)}</h1>\n${table(sections)}</article>`,
  );
  const sheets = members.map(({ character, record }) =>
    sheetArticle(composeSheet(character, { ...settings, record })),
  );
  return htmlPage(title, settings.language, [...tables, ...sheets]);
}

/** The names are the table's head, which a browser repeats on each page. */
function table([people, ...sections]: readonly PartySection[]): string {
  const [names, ...origins] = people.rows;
  const heading = (title: string): string =>
    `<tr><th colspan="${names.cells.length + 1}"><h2>${title}</h2></th></tr>`;
  const body = [
    ...origins.map(row),
    ...sections.flatMap(({ title, rows }) => [heading(title), ...rows.map(row)]),
  ];
  return `<table><thead>${row(names)}</thead>\n<tbody>${body.join('\n')}</tbody></table>`;
}

function row({ name, cells }: PartyRow): string {
  const data = cells.map((cell) => `<td>${text(cell ?? '')}</td>`);
  return `<tr><th scope="row">${text(name)}</th>${data.join('')}</tr>`;
}
