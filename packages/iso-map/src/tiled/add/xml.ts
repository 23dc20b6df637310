import { escapeMarkup } from '@x/core';
import { pathBeside } from '../document/external';
import type { Addition } from './addition';

// The text is edited in place, so the designer's version control shows only what was added.

/** A comment, CDATA, or a tag with its name. */
const MARKUP = /<!--.*?-->|<!\[CDATA\[.*?\]\]>|<([/?]?\w+)(?:[^>"']|"[^"]*"|'[^']*')*>/gs;

/** By element, the attribute that names a file. */
const PATHS: Readonly<Record<string, string>> = {
  tileset: 'source',
  image: 'source',
  object: 'template',
  export: 'target',
};

export function addToXml(text: string, { layer, counters, folder }: Addition): string {
  const { objects, ...fields } = layer;
  const lines = writeElement('objectgroup', fields, objects.flatMap(writeObject));
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const added = lines.map((line) => ` ${line}${lineEnd}`).join('');

  return text.replace(MARKUP, (tag, name?: string) => {
    if (name === '/map') return added + tag;
    // The result is text, and will be saved in the usual encoding.
    if (name === '?xml') return changeAttribute(tag, 'encoding', () => 'UTF-8');
    if (name === 'map') {
      const counted = Object.entries(counters).reduce(
        (tag, [name, next]) => changeAttribute(tag, name, () => `${next}`),
        tag,
      );
      return counted.replace(/\/>$/, () => `>${added}</map>`);
    }
    const isFile = name === 'property' && /\stype\s*=\s*["']file["']/.test(tag);
    const attribute = isFile ? 'value' : name && Object.hasOwn(PATHS, name) && PATHS[name];
    if (!attribute || !folder) return tag;
    return changeAttribute(
      tag,
      attribute,
      (path) => path && pathBeside(escapeMarkup(folder), path),
    );
  });
}

function changeAttribute(tag: string, wanted: string, change: (value: string) => string): string {
  return tag.replace(
    /(?<=\s)([\w:.-]+)(\s*=\s*)(["'])(.*?)\3/gs,
    (whole, name, equals, quote, value) =>
      name === wanted ? `${name}${equals}${quote}${change(value)}${quote}` : whole,
  );
}

function writeObject(object: object): string[] {
  const { point, visible: _, properties = [], ...fields } = object as Record<string, unknown>;
  const own = (properties as object[]).flatMap((property) => writeElement('property', property));
  return writeElement('object', fields, [
    ...(own.length ? writeElement('properties', {}, own) : []),
    ...(point ? writeElement('point', {}) : []),
  ]);
}

function writeElement(name: string, fields: object, inside: readonly string[] = []): string[] {
  const attributes = Object.entries(fields).map(
    ([key, value]) => ` ${key}="${escapeMarkup(`${value}`)}"`,
  );
  const start = `<${name}${attributes.join('')}`;
  if (!inside.length) return [`${start}/>`];
  return [`${start}>`, ...inside.map((line) => ` ${line}`), `</${name}>`];
}
