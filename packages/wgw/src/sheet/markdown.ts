import type { Character } from '../character/model';
import { composeSheet, type Entry, type Group, type SheetOptions } from './content';

export const defaultMarkdownOptions = { skills: 'known' } as const;

/** A sheet for forums and chat, in CommonMark. It has no tables, which most chats cannot show. */
export function toMarkdown(character: Character, options: SheetOptions = {}): string {
  const sheet = composeSheet(character, options, defaultMarkdownOptions);
  const { words, description } = sheet;
  const blocks = [
    `# ${escapeMarkdown(sheet.name) || words.sheet}`,
    list(sheet.origin.filter(({ value }) => value.trim())),
    section(words.attributes, list(sheet.attributes)),
    section(words.skills, sheet.groups.map((skills) => group(skills, words.innate)).join('\n')),
    section(words.points, list(sheet.points)),
    section(description.name, paragraphs(description.value)),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function section(title: string, body: string): string {
  return body && `## ${title}\n\n${body}`;
}

function list(entries: readonly Entry<string | number>[]): string {
  return entries
    .map(({ name, value }) => {
      return `- **${name}:** ${typeof value === 'number' ? value : escapeMarkdown(value)}`;
    })
    .join('\n');
}

function group({ name, level, rows }: Group, innateWord: string): string {
  const skills = rows.map(
    (row) => `${escapeMarkdown(row.name)} ${row.value}${row.innate ? ` *(${innateWord})*` : ''}`,
  );
  return `- **${name}${level === undefined ? '' : ` (${level})`}:** ${skills.join(', ')}`;
}

/** Two spaces at the end of a line keep the break that follows it. */
function paragraphs(lines: readonly string[]): string {
  const escaped = lines.map(escapeMarkdown);
  return escaped
    .map((line, index) => (line && escaped[index + 1] ? `${line}  ` : line))
    .join('\n')
    .trim();
}

/** Keeps text from becoming markup, a list, a link, a mention or an emoji. */
function escapeMarkdown(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|~&#@$^]|^[-+=:]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}
