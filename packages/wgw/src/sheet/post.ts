import type { Character } from '../character/model';
import {
  composeSheet,
  type Entry,
  type Group,
  readSheetSettings,
  type SheetOptions,
} from './content';

/** Of Markdown, BBCode and plain text. */
export const defaultPostOptions = { skills: 'known' } as const;

/** How one kind of text marks the parts of a post. */
export interface Markup {
  /** Keeps a line that a player typed from becoming markup. */
  readonly escape: (line: string) => string;
  readonly title: (text: string) => string;
  readonly heading: (text: string) => string;
  readonly strong: (text: string) => string;
  readonly aside: (text: string) => string;
  readonly list: (items: readonly string[]) => string;
  readonly lines: (lines: readonly string[]) => string;
}

/** What a player typed, as one line that stays text. */
export function asTyped(text: string | number, markup: Markup): string {
  if (typeof text === 'number') return `${text}`;
  return markup.escape(text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trim());
}

/** A sheet for forums and chat. It has no tables, which most of them cannot show. */
export function writePost(character: Character, markup: Markup, options?: SheetOptions): string {
  const sheet = composeSheet(character, readSheetSettings(options, defaultPostOptions));
  const { words, description } = sheet;
  const typed = (text: string | number): string => asTyped(text, markup);
  const aside = (text?: string | false): string => (text ? ` ${markup.aside(`(${text})`)}` : '');
  const list = (items: readonly string[]): string => (items.length > 0 ? markup.list(items) : '');
  const section = (title: string, body: string): string => body && markup.heading(title) + body;

  const entry = ({ name, value, note }: Entry<string | number>): string =>
    `${markup.strong(`${name}:`)} ${typed(value)}${aside(note)}`;
  const group = ({ name, level, rows }: Group): string => {
    const skills = rows.map(
      (row) => `${typed(row.name)} ${row.value}${aside(row.innate && words.innate)}`,
    );
    const title = level === undefined ? name : `${name} (${level})`;
    return `${markup.strong(`${title}:`)} ${skills.join(', ')}`;
  };

  const blocks = [
    markup.title(typed(sheet.name) || words.sheet),
    list(sheet.origin.filter(({ value }) => value.trim()).map(entry)),
    section(words.attributes, list(sheet.attributes.map(entry))),
    section(words.skills, list(sheet.groups.map(group))),
    section(words.points, list(sheet.points.map(entry))),
    section(description.name, markup.lines(description.value.map(typed)).trim()),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
