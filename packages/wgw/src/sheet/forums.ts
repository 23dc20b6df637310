import type { Character } from '../character/model';
import type { SheetOptions } from './content';
import { type Markup, writePost } from './post';

export const BBCODE: Markup = {
  // Forums share no way to escape a tag. A zero-width space after its bracket breaks it in all.
  escape: (line) => line.replace(/\[(?=\s*[a-z*/])/gi, '[\u200b'),
  // They do not agree on [size] either, so only the tags that all of them have are used.
  title: (text) => `[b][u]${text}[/u][/b]`,
  heading: (text) => `[u]${text}[/u]\n`,
  strong: (text) => `[b]${text}[/b]`,
  aside: (text) => `[i]${text}[/i]`,
  list: (items) => items.join('\n'),
  lines: (lines) => lines.join('\n'),
};

const PLAIN: Markup = {
  escape: (line) => line,
  title: (text) => text,
  heading: (text) => `${text.toUpperCase()}\n`,
  strong: (text) => text,
  aside: (text) => text,
  list: (items) => items.join('\n'),
  lines: (lines) => lines.join('\n'),
};

/**
 * A sheet for forums, in BBCode. A tag that a player typed stays text.
 *
 * @example
 * ```ts
 * import { createCharacter } from '@x/wgw';
 * import { toBbcode } from '@x/wgw/sheet';
 *
 * console.log(toBbcode(createCharacter(), { language: 'pl' }));
 * ```
 */
export function toBbcode(character: Character, options?: SheetOptions): string {
  return writePost(character, BBCODE, options);
}

/**
 * A sheet in plain text, for mail and for forums without markup.
 *
 * @example
 * ```ts
 * import { createCharacter } from '@x/wgw';
 * import { toText } from '@x/wgw/sheet';
 *
 * console.log(toText(createCharacter()));
 * ```
 */
export function toText(character: Character, options?: SheetOptions): string {
  return writePost(character, PLAIN, options);
}
