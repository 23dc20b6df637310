import type { SaxesParser } from 'saxes';
import { FormatError } from '../format-error';

const DECLARATION = /<!ENTITY\s+([\w.:-]+)\s+(?:"([^"<&]*)"|'([^'<&]*)')\s*>/g;
const MAX_DECLARATIONS = 10_000;

/**
 * Teaches the parser the plain-text entities of a DOCTYPE, where Illustrator keeps namespaces and
 * styles. One that is external, or holds markup or references, stays undefined: using it fails.
 */
export function defineEntities(parser: SaxesParser, doctype: string, maxExpansion: number): void {
  const refuse = (limit: string): never => {
    throw new FormatError('too-large', `Expected at most ${limit}`, { line: parser.line });
  };
  let declarations = 0;
  let expansion = 0;
  for (const [, name, doubleQuoted, singleQuoted] of doctype.matchAll(DECLARATION)) {
    if (++declarations > MAX_DECLARATIONS) refuse(`${MAX_DECLARATIONS} entities`);
    if (name in parser.ENTITIES) continue;
    const value = doubleQuoted ?? singleQuoted;
    const get = (): string => {
      expansion += value.length;
      return expansion > maxExpansion ? refuse(`${maxExpansion} characters from entities`) : value;
    };
    Object.defineProperty(parser.ENTITIES, name, { get });
  }
}
