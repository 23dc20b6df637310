import { escapeMarkup } from '@x/core';
import type { Character } from '../character/model';
import {
  composeSheet,
  type Entry,
  type Group,
  type Sheet,
  type SheetOptions,
  type TraitRow,
} from './content';
import { type Fit, fitToPage } from './fit';
import { STYLE } from './style';

const INNATE_MARK = '◆';
const MOST_PIPS = 9;
const LONG_NAME = 36;
/** Enough to fill the page under the shortest sheet. Those that do not fit are hidden. */
const NOTE_LINES = 30;

export const defaultHtmlOptions = { skills: 'all' } as const;

/** A whole HTML page, with no script and nothing to fetch, that prints on one sheet of A4. */
export function toHtml(character: Character, options: SheetOptions = {}): string {
  const sheet = composeSheet(character, options, defaultHtmlOptions);
  const { language, words, name } = sheet;
  const fit = fitToPage(sheet);
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(name || words.sheet)}</title>
<style>${STYLE}</style>
</head>
<body style="--zoom: ${fit.zoom}">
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
<section class="notes"><h2>${words.notes}</h2>${'<p></p>'.repeat(NOTE_LINES)}</section>
</body>
</html>
`;
}

function entry({ name, value }: Entry<string | number>): string {
  return `<div><dt>${name}</dt><dd>${text(value)}</dd></div>`;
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
function pips({ max, value }: TraitRow): string {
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

function text(value: string | number): string {
  return typeof value === 'number' ? String(value) : escapeMarkup(value);
}
