import { type Character, type EncodeWgwOptions, encodeWgw, type LanguageOptions } from '@x/wgw';
import { withFile } from '../command/errors';
import type { Content } from '../files/atomic';

export const FORMATS = ['wgw', 'json', 'html', 'md'] as const;

export type Format = (typeof FORMATS)[number];

/** `file` is named in the error if the format cannot hold the character. */
export async function encodeCharacter(
  file: string,
  character: Character,
  format: Format,
  options: EncodeWgwOptions & LanguageOptions,
): Promise<Content> {
  const encode = await loadEncoder(format);
  return withFile(file, () => encode(character, options));
}

async function loadEncoder(
  format: Format,
): Promise<(character: Character, options: EncodeWgwOptions & LanguageOptions) => Content> {
  if (format === 'wgw') return encodeWgw;
  if (format === 'json') return (await import('@x/wgw/json')).toJson;
  const { toHtml, toMarkdown } = await import('@x/wgw/sheet');
  return format === 'html' ? toHtml : toMarkdown;
}
