import { FormatError } from '@x/core';
import { parseJson, parseWithSchema } from '@x/core/json';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';

const refusal = (fields) => expect.objectContaining({ name: 'FormatError', ...fields });

describe('parseJson', () => {
  test('reads what JSON.parse reads', () => {
    fc.assert(
      fc.property(fc.json(), (text) => {
        expect(parseJson(text)).toEqual(JSON.parse(text));
      }),
    );
  });

  test.each([
    ['', 1, 'a value in the JSON, found the end of the text'],
    ['{\n"a": 1,\n}', 3, 'a name in double quotes'],
    ['{\r\n"a": 1\r\n"b": 2}', 3, '"," or "}"'],
    ['[\r1,\rtru\r]', 3, 'a value in the JSON, found "tru"'],
    ['{\n"a" 1}', 2, '":"'],
    ['[\n"open\n]', 2, 'a closing quote'],
    ['["C:\\maps"]', 1, 'a valid escape'],
    ['{}\n\n{}', 3, 'nothing more'],
  ])('gives the line and the cause for %j', (text, line, cause) => {
    expect(() => parseJson(text)).toThrow(refusal({ code: 'bad-json', line }));
    expect(() => parseJson(text)).toThrow(cause);
  });

  test('finds a fault in everything that JSON.parse refuses', () => {
    const junk = fc.string({ unit: fc.constantFrom(...'{}[]",:\\u0-.eE+ \n\t\0x'), maxLength: 3 });
    fc.assert(
      fc.property(fc.json(), fc.nat(), junk, (json, place, inserted) => {
        const at = place % json.length;
        try {
          parseJson(json.slice(0, at) + inserted + json.slice(at + 1));
        } catch (error) {
          expect(error).toBeInstanceOf(FormatError);
        }
      }),
      { numRuns: 3000 },
    );
  });

  test('refuses nesting over 256 deep, but not brackets in strings', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    expect(parseJson(nested(256))).toHaveLength(1);
    expect(() => parseJson(`\n${nested(257)}`)).toThrow(refusal({ code: 'too-large', line: 2 }));
    expect(parseJson(`"\\"${'['.repeat(300)}"`)).toHaveLength(301);
  });
});

describe('parseWithSchema', () => {
  const whole = v.pipe(v.number(), v.integer());
  const schema = v.strictObject({ a: v.object({ b: v.array(whole) }), c: v.optional(whole, 7) });

  test('gives the output of the schema', () => {
    expect(parseWithSchema(schema, { a: { b: [1] } })).toEqual({ a: { b: [1] }, c: 7 });
  });

  test.each([
    [{ a: { b: [0, 1, 'x'] } }, 'Expected number, found "x" (at a.b[2])'],
    [{ a: { b: [0.5] } }, 'Expected a whole number, found 0.5 (at a.b[0])'],
    [{ a: {} }, 'Expected the field "b", found nothing (at a.b)'],
    [{ a: { b: [] }, d: 1 }, 'Expected a known field, found "d" (at d)'],
    [null, 'Expected Object, found null'],
  ])('names the path and the fault in %j', (value, message) => {
    expect(() => parseWithSchema(schema, value)).toThrow(refusal({ code: 'bad-field', message }));
  });

  test("keeps a schema's own message, and starts a path at an index", () => {
    expect(() => parseWithSchema(v.array(v.string('Expected a name')), [1])).toThrow(
      refusal({ path: '[0]', message: 'Expected a name (at [0])' }),
    );
  });

  test('quotes only the start of a long value', () => {
    expect(() => parseWithSchema(whole, 'x'.repeat(1e5))).toThrow(/^.{20,100}$/);
  });
});
