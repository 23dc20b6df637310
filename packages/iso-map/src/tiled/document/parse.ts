import { FormatError } from '@x/core';
import { parseWithSchema } from '@x/core/json';
import { decodeText, type TextInput } from '@x/core/text';
import { parseXml } from '@x/core/xml';
import type { GenericSchema } from 'valibot';
import { TILED_LIMITS } from '../limits';
import { type Budget, spend, spendEntries, spendMatches } from './budget';
import { fromJson } from './json';
import { quote } from './properties';
import { fromXml } from './xml';

export type FileKind = 'map' | 'tileset' | 'template';

/** One of Tiled's files, in XML or in JSON. */
export function parseFile<Model>(
  input: TextInput,
  kind: FileKind,
  schema: GenericSchema<unknown, Model>,
  budget: Budget,
): Model {
  return parseWithSchema(schema, readFile(input, kind, budget).fields);
}

/** The file's text, and all that it holds in the shape of Tiled's JSON, unchecked. */
export function readFile(
  input: TextInput,
  kind: FileKind,
  budget: Budget,
): { text: string; isXml: boolean; fields: unknown } {
  const text = decodeText(input, { maxBytes: TILED_LIMITS.fileBytes });
  spend(budget, 'fileBytes', typeof input === 'string' ? input.length : input.byteLength);
  const refuse = (found: string): never => {
    throw new FormatError('not-tiled', `Expected a Tiled ${kind}, found ${found}`);
  };
  const first = /\S/.exec(text)?.[0];
  if (first !== '<' && first !== '{') refuse(first ? 'neither XML nor JSON' : 'an empty file');
  const fields = first === '<' ? readXml(text, budget) : fromJson(text, budget);
  const { type = kind } = fields as { type?: unknown };
  if (type !== kind) refuse(`a file of type ${quote(type)}`);
  spendEntries(budget, fields);
  return { text, isXml: first === '<', fields };
}

function readXml(text: string, budget: Budget): unknown {
  spendMatches(budget, 'elements', text, /<[^/!?]/g);
  // XML allows nothing before its declaration, so blank lines there are moved behind it.
  const document = text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
  const root = parseXml(document, { maxElements: TILED_LIMITS.elements });
  return { ...fromXml(root, budget), type: root.name };
}
