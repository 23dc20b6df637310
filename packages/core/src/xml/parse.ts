import { SaxesParser } from 'saxes';
import { FormatError } from '../format-error';
import { defineEntities } from './entities';

/** An element of a document. Names keep their prefix, as in `xlink:href`. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** The elements directly inside. Comments and processing instructions are left out. */
  readonly children: readonly XmlElement[];
  /** The text and CDATA directly inside, joined. */
  readonly text: string;
  /** Where the start tag is, counted from 1. */
  readonly line: number;
}

export interface ParseXmlOptions {
  /** A document with more elements is refused before it is parsed. */
  readonly maxElements?: number;
}

export const XML_LIMITS = {
  /** The default of `maxElements`. */
  elements: 250_000,
  depth: 256,
  /** On one element. */
  attributes: 256,
  /** Characters that references to the DOCTYPE's entities may add, in all. */
  expansion: 1_000_000,
} as const;

interface OpenElement extends XmlElement {
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

/** The root element of a document, or a `FormatError` with the line. */
export function parseXml(text: string, options: ParseXmlOptions = {}): XmlElement {
  checkElementCount(text, options.maxElements ?? XML_LIMITS.elements);
  const parser = new SaxesParser();
  const open = [createElement('', 1)];
  let current = open[0];
  let attributeCount = 0;

  const checkLimit = (count: number, limit: number, what: string): void => {
    if (count <= limit) return;
    throw new FormatError('too-large', `Expected at most ${limit} ${what}`, { line: current.line });
  };
  const addText = (more: string): void => {
    current.text += more;
  };
  parser.on('opentagstart', ({ name }) => {
    // The parser is one character past the name, and that may have been a line end.
    const element = createElement(name, parser.column === 0 ? parser.line - 1 : parser.line);
    current.children.push(element);
    current = element;
    attributeCount = 0;
    checkLimit(open.push(element) - 1, XML_LIMITS.depth, 'levels of nested elements');
  });
  parser.on('attribute', ({ name, value }) => {
    checkLimit(++attributeCount, XML_LIMITS.attributes, 'attributes on an element');
    current.attributes[name] = value;
  });
  parser.on('closetag', () => {
    open.pop();
    current = open[open.length - 1];
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('doctype', (doctype) => defineEntities(parser, doctype, XML_LIMITS.expansion));
  parser.on('error', ({ message }) => {
    const fault = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 200);
    throw new FormatError('bad-xml', `Expected well-formed XML: ${fault}`, { line: parser.line });
  });
  parser.write(text).close();
  return current.children[0];
}

function createElement(name: string, line: number): OpenElement {
  return { name, attributes: {}, children: [], text: '', line };
}

/** Counting start tags is far cheaper than building them, so a flood costs no memory. */
function checkElementCount(text: string, limit: number): void {
  const startTag = /<[^/!?]/g;
  for (let count = 1; startTag.test(text); count++) {
    if (count > limit) throw new FormatError('too-large', `Expected at most ${limit} elements`);
  }
}
