import { type EncodeWgwOptions, encodeWgw, type RuleOptions } from '@x/wgw';
import { withFile } from '../command/errors';
import type { Content } from '../files/atomic';
import type { Standing } from './findings';

export const FORMATS = ['wgw', 'json', 'html', 'md', 'bbcode', 'txt'] as const;

export type Format = (typeof FORMATS)[number];

/** A sheet cannot be read back. */
export function isSheet(format: Format): boolean {
  return format !== 'wgw' && format !== 'json';
}

/** `file` is named in the error if the format cannot hold the character. */
export async function encodeCharacter(
  file: string,
  { character, record }: Standing,
  format: Format,
  settings: RuleOptions,
  wgwOptions?: EncodeWgwOptions,
): Promise<Content> {
  if (format === 'wgw') return withFile(file, () => encodeWgw(character, wgwOptions));
  if (format === 'json') {
    const { toJson } = await import('@x/wgw/json');
    return withFile(file, () => toJson(character));
  }
  const { toHtml, toMarkdown, toBbcode, toText } = await import('@x/wgw/sheet');
  const toSheet = { html: toHtml, md: toMarkdown, bbcode: toBbcode, txt: toText }[format];
  return toSheet(character, { ...settings, record });
}
