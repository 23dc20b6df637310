import { escapeMarkup } from '@x/core';
import type { Character, Trait } from '../character/model';
import type { Language } from '../words/language';
import {
  composeSheet,
  type Entry,
  type Group,
  readSheetSettings,
  type Sheet,
  type SheetOptions,
  type TraitRow,
} from './content';
import { type Fit, fitToPage } from './fit';
import { STYLE } from './style';

export const INNATE_MARK = '◆';
const MOST_PIPS = 9;
const LONG_NAME = 36;
/** Enough to fill the page under the shortest sheet. Those that do not fit are hidden. */
const BLANK_LINES = 26;
/** A row for a skill that is yet to be learned. */
const BLANK_SKILL = { min: 0, max: 5, value: 0 };

export const defaultHtmlOptions = { skills: 'all' } as const;

/**
 * A whole HTML page, with no script and nothing to fetch, that prints on one sheet of A4. It has
 * room to write wounds, equipment and new open skills by hand.
 *
 * @example
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { createCharacter } from '@x/wgw';
 * import { toHtml } from '@x/wgw/sheet';
 *
 * writeFileSync('sheet.html', toHtml(createCharacter(), { language: 'pl' }));
 * ```
 */
export function toHtml(character: Character, options?: SheetOptions): string {
  const settings = readSheetSettings(options, defaultHtmlOptions);
  const sheet = composeSheet(character, settings);
  return htmlPage(sheet.name || sheet.words.sheet, settings.language, [sheetArticle(sheet)]);
}

/** Each article starts a printed page. */
export function htmlPage(title: string, language: Language, articles: readonly string[]): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)}</title>
<style>${STYLE}</style>
</head>
<body>
${articles.join('\n')}
</body>
</html>
`;
}

export function sheetArticle(sheet: Sheet): string {
  const { words, name } = sheet;
  const fit = fitToPage(sheet);
  return `<article class="sheet" style="--zoom: ${fit.zoom}">
<header>
<p class="game"><span lang="pl">Wiedźmin: Gra Wyobraźni</span> <span>${words.sheet}</span></p>
<h1${name.length > LONG_NAME ? ' class="long"' : ''}>${text(name)}</h1>
<dl class="origin">${sheet.origin.map(entry).join('')}</dl>
</header>
<section class="attributes">
<h2>${words.attributes}</h2>
<ul>${sheet.attributes.map(attribute).join('\n')}</ul>
</section>
<section>
<h2>${words.skills} <small>${INNATE_MARK} ${words.innate}</small></h2>
<div class="groups">${sheet.groups.map((skills) => group(skills, words.innate)).join('\n')}</div>
</section>
<section class="points">
<h2>${words.points}</h2>
<dl>${sheet.points.map(entry).join('\n')}</dl>
</section>
${description(sheet, fit)}
<div class="blanks">
${blank(words.wounds)}
${blank(words.equipment)}
${blank(words.newSkills, pips(BLANK_SKILL))}
</div>
</article>`;
}

/** Ruled lines to write on. */
function blank(title: string, content = ''): string {
  return `<section><h2>${title}</h2><div>${`<p>${content}</p>`.repeat(BLANK_LINES)}</div></section>`;
}

function entry({ name, value, note }: Entry<string | number>): string {
  return `<div><dt>${name}${note ? `<em>${note}</em>` : ''}</dt><dd>${text(value)}</dd></div>`;
}

function attribute(row: TraitRow): string {
  return `<li><span>${row.name}</span> <b>${text(row.value)}</b>${pips(row)}</li>`;
}

function group({ name, level, rows }: Group, innateWord: string): string {
  const items = rows.map((row) => {
    const mark = row.innate ? `&nbsp;<abbr title="${innateWord}">${INNATE_MARK}</abbr>` : '';
    const label = `<span class="name">${text(row.name)}${mark}</span>`;
    const known = row.value ? ' class="known"' : '';
    return `<li${known}>${label} ${pips(row)}<b>${text(row.value || '')}</b></li>`;
  });
  return `<div><h3>${name} <span>${text(level ?? '')}</span></h3>\n<ul>${items.join('\n')}</ul></div>`;
}

/** One circle for each level that the trait can reach, filled up to the level that it has. */
function pips({ max, value }: Trait): string {
  const count = Math.min(Math.max(max, value), MOST_PIPS);
  let circles = '';
  for (let level = 1; level <= count; level++) {
    circles += level <= value ? '<i class="on"></i>' : '<i></i>';
  }
  return `<span class="pips${count > 6 ? ' many' : ''}">${circles}</span>`;
}

function description(sheet: Sheet, { points, columns }: Fit): string {
  const { name, value: lines } = sheet.description;
  if (lines.length === 0) return '';
  const paragraphs = lines.map((line) => `<p>${text(line)}</p>`).join('\n');
  return `<section class="description">
<h2>${name}</h2>
<div style="font-size: ${points}pt; columns: ${columns}">${paragraphs}</div>
</section>`;
}

export function text(value: string | number): string {
  return typeof value === 'number' ? String(value) : escapeMarkup(value);
}
