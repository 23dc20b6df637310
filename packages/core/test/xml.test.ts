import { parseXml, XML_LIMITS } from '@x/core/xml';
import { expect, test } from 'vitest';

const refusal = (code, more = {}) =>
  expect.objectContaining({ name: 'FormatError', code, ...more });
const withEntities = (declarations, body) => `<!DOCTYPE a [${declarations}]><a>${body}</a>`;

test('the root holds its attributes, child elements and text', () => {
  const root = parseXml(
    '<?xml version="1.0"?><!-- c --><a x:y="1&amp;2">one<b/><?pi?><![CDATA[<two>]]>&#33;</a>',
  );
  expect(root).toEqual({
    name: 'a',
    attributes: { 'x:y': '1&2' },
    children: [{ name: 'b', attributes: {}, children: [], text: '', line: 1 }],
    text: 'one<two>!',
    line: 1,
  });
});

test.each(['\n', '\r\n', '\r'])('elements know their line when lines end in %j', (end) => {
  const root = parseXml(['<a>', '<b', 'c="😀"/>', '', '<d/></a>'].join(end));
  expect(root.children.map(({ line }) => line)).toEqual([2, 5]);
  expect(root.text).toBe('\n\n\n');
});

test.each([
  ['nothing', '', 1],
  ['plain text', 'hello', 1],
  ['a wrong end tag', '<a>\n<b>\n</a>', 3],
  ['a cut-off file', '<a>\n<b c="1', 2],
  ['a repeated attribute', '<a b="1" b="2"/>', 1],
  ['two roots', '<a/>\n<a/>', 2],
  ['an unknown entity', '<a>\n&nbsp;</a>', 2],
  ['an entity named like a built-in property', '<a>&constructor;</a>', 1],
])('%s is refused with its line', (_, text, line) => {
  expect(() => parseXml(text)).toThrow(refusal('bad-xml', { line }));
});

test('plain entities of the DOCTYPE are expanded, and the first declaration counts', () => {
  const text = `<!DOCTYPE a [<!ENTITY ns "x"> <!ENTITY s 'y'> <!ENTITY s "z">]><a b="&ns;">&s;</a>`;
  expect(parseXml(text)).toMatchObject({ attributes: { b: 'x' }, text: 'y' });
});

test.each([
  ['is external', '<!ENTITY e SYSTEM "other.xml">'],
  ['holds markup', '<!ENTITY e "<b/>">'],
  ['holds references', '<!ENTITY f "ha"><!ENTITY e "&f;&f;">'],
])('using an entity that %s is refused', (_, declarations) => {
  expect(() => parseXml(withEntities(declarations, '&e;'))).toThrow(refusal('bad-xml'));
});

const nested = (depth) => '<a>'.repeat(depth) + '</a>'.repeat(depth);
const numbered = (length, make) => Array.from({ length }, (_, index) => make(index)).join('');

test.each([
  ['nesting', XML_LIMITS.depth, nested],
  ['elements', XML_LIMITS.elements, (count) => `<a>${'<b/>'.repeat(count - 1)}</a>`],
  ['attributes', XML_LIMITS.attributes, (count) => `<a${numbered(count, (n) => ` b${n}=""`)}/>`],
  [
    'expansion',
    XML_LIMITS.expansion / 1000,
    (count) => withEntities(`<!ENTITY e "${'x'.repeat(1000)}">`, '&e;'.repeat(count)),
  ],
])('the limit on %s can be reached but not passed', (_, limit, make) => {
  expect(parseXml(make(limit)).name).toBe('a');
  expect(() => parseXml(make(limit + 1))).toThrow(refusal('too-large'));
});

test('a reader can set its own limit on elements', () => {
  expect(() => parseXml(nested(3), { maxElements: 2 })).toThrow(refusal('too-large'));
});
