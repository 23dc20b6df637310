import type { Character } from '../character/model';
import { composeSheet, type Entry, type Sheet } from './content';
import { htmlPage, INNATE_MARK, text } from './html';
import { type PartyOptions, readParty } from './party';
import { SHEET_WORDS } from './words';

/**
 * One HTML page with a compact block for each character, about twelve to a sheet of A4, as for NPCs.
 * A block has the attributes, the known skills, any points that are not 0, and the description.
 *
 * @example
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { createCharacter, generateNpc } from '@x/wgw';
 * import { toBlocksHtml } from '@x/wgw/sheet';
 *
 * const guards = [1, 2, 3].map((seed) => generateNpc(createCharacter(), { seed }));
 * writeFileSync('guards.html', toBlocksHtml(guards, { title: 'The gate' }));
 * ```
 */
export function toBlocksHtml(party: Iterable<Character>, options?: PartyOptions): string {
  const { members, settings } = readParty(party, options, {});
  const words = SHEET_WORDS[settings.language];
  const title = options?.title ?? words.characters;
  const blocks = members.map(({ character, record }) =>
    block(composeSheet(character, { ...settings, record, skills: 'known' })),
  );
  const heading = `<h1>${text(title)} <small>${INNATE_MARK} ${words.innate}</small></h1>`;
  const page = `<article class="blocks">${heading}\n<div>${blocks.join('\n')}</div></article>`;
  return htmlPage(title, settings.language, [page]);
}

function block({ words, name, origin, attributes, groups, points, description }: Sheet): string {
  const people = origin.map(({ value }) => value.trim()).filter(Boolean);
  const skills = groups
    .flatMap(({ rows }) => rows)
    .map((row) => ({ ...row, name: row.innate ? `${row.name}\u00a0${INNATE_MARK}` : row.name }));
  return `<section>
<h3>${text(name)} <span>${text(people.join(', '))}</span></h3>
<ul>${attributes.map((row) => `<li>${row.name} <b>${text(row.value)}</b></li>`).join('')}</ul>
${list(skills)}${list(points.filter(({ value }) => value !== 0))}
${description.value.map((line) => `<p><i>${text(line)}</i></p>`).join('')}
<footer>${words.wounds}</footer>
</section>`;
}

function list(entries: readonly Entry<number>[]): string {
  const items = entries.map(({ name, value }) => `${text(name)}&nbsp;<b>${text(value)}</b>`);
  return items.length > 0 ? `<p>${items.join(', ')}</p>` : '';
}
