import type { Character } from '../character/model';
import type { SheetOptions } from './content';
import { type Markup, writePost } from './post';

/** An address, without the punctuation of the sentence round it, or else one piece of markup. */
const ADDRESS_OR_MARKUP =
  /\b((?:https?:\/\/|www\.)(?:[^\s<>()]|\([^\s<>()]*\))*(?:[^\s<>().,:;!?'"”\]]|\([^\s<>()]*\)))|[\\`*_[\]<>|~&#@$^]|^[-+=:]|:(?=\S)/gi;

export const MARKDOWN: Markup = {
  escape: escapeMarkdown,
  title: (text) => `# ${text}`,
  heading: (text) => `## ${text}\n\n`,
  strong: (text) => `**${text}**`,
  aside: (text) => `*${text}*`,
  list: (items) => items.map((item) => `- ${item}`).join('\n'),
  // Two spaces at the end of a line keep the break that follows it.
  lines: (lines) =>
    lines.map((line, index) => (line && lines[index + 1] ? `${line}  ` : line)).join('\n'),
};

/**
 * A sheet for forums and chat, in CommonMark. What a player typed stays text, and a web address
 * becomes a link to itself.
 *
 * @example
 * ```ts
 * import { createCharacter } from '@x/wgw';
 * import { toMarkdown } from '@x/wgw/sheet';
 *
 * console.log(toMarkdown(createCharacter(), { language: 'pl' }));
 * ```
 */
export function toMarkdown(character: Character, options?: SheetOptions): string {
  return writePost(character, MARKDOWN, options);
}

/** Keeps text from becoming markup, a list, a mention or an emoji. */
function escapeMarkdown(text: string): string {
  return text
    .replace(ADDRESS_OR_MARKUP, (markup, address?: string) => {
      if (!address) return `\\${markup}`;
      // An autolink takes its address as it stands, but needs a scheme.
      return /^www/i.test(address) ? `<https://${address}>` : `<${address}>`;
    })
    .replace(/^(\d+)([.)])/, '$1\\$2');
}
