import { HQR, HQREntry, HQRVirtualEntry } from '@lbalab/hqr';
import {
  addEntry,
  blankEntry,
  createEntry,
  decodeHqr,
  encodeHqr,
  readEntry,
  setEntry,
} from '@x/lba-shapes/hqr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusal, repetitive, text, u32 } from './fixtures';

const record = (letter) => [...u32(1, 1), 0, 0, ...text(letter)];

/** Slot 1 is blank, 2 lies after 3 in the file, 3 hides two records, and 4 shares it. */
const archive = () =>
  Uint8Array.from([...u32(24, 0, 68, 35, 35, 79), ...[...'abcde'].flatMap(record)]);

function contents(hqr) {
  const read = (slot, hidden) => new TextDecoder().decode(readEntry(hqr, slot, { hidden }));
  return hqr.entries.map(
    (entry, slot) =>
      entry && [undefined, ...entry.hidden.keys()].map((i) => read(slot, i)).join(''),
  );
}
const saved = (hqr) => contents(decodeHqr(encodeHqr(hqr)));

describe('opening an archive', () => {
  test('finds blank, shared, hidden and out-of-order entries', () => {
    const hqr = decodeHqr(archive());
    expect(contents(hqr)).toEqual(['a', null, 'e', 'bcd', 'bcd']);
    expect(hqr.entries[4]).toBe(hqr.entries[3]);
    expect(readEntry(hqr, 1)).toBeNull();
  });

  test('and saving it gives the same bytes, even from a clone or a view', () => {
    const view = Buffer.from([1, ...archive(), 1]).subarray(1, -1);
    expect(encodeHqr(structuredClone(decodeHqr(view)))).toEqual(archive());
    expect(encodeHqr(decodeHqr(Uint8Array.from(u32(4))))).toEqual(Uint8Array.from(u32(4)));
  });

  test('copies nothing, while reading an entry does', () => {
    const bytes = archive();
    const hqr = decodeHqr(bytes);
    expect(hqr.entries[0].source.buffer).toBe(bytes.buffer);
    readEntry(hqr, 0).fill(0);
    expect(bytes).toEqual(archive());
  });

  test('unpacks nothing, so a damaged entry fails only when it is read', () => {
    const hqr = decodeHqr(Uint8Array.of(...u32(8, 21, 2, 3), 1, 0, 0, 0, 0));
    const error = refusal(() => readEntry(hqr, 0));
    expect(error).toMatchObject({ code: 'bad-copy', path: 'entries[0]', offset: 19 });
  });

  test('fails wherever it is cut', () => {
    for (let length = 0; length < archive().length; length++) {
      expect(refusal(() => decodeHqr(archive().slice(0, length))).code).toBe('truncated');
    }
  });

  test.each([
    ['a blank slot 0', 0, 0, { code: 'bad-offset', offset: 0 }],
    ['an offset into the table', 4, 8, { code: 'bad-offset', path: 'entries[1]' }],
    ['an offset into a record', 4, 36, { code: 'bad-offset', path: 'entries[1]' }],
    ['an offset past the end', 4, 79, { code: 'bad-offset', path: 'entries[1]' }],
    ['a wrong file size', 20, 78, { code: 'bad-offset', offset: 20 }],
    ['a wrong size', 27, 255, { code: 'bad-size', path: 'entries[0]' }],
    ['a stored size past the end', 72, 2, { code: 'truncated', path: 'entries[2]' }],
    ['an unknown method', 32, 3, { code: 'bad-method', path: 'entries[0]' }],
  ])('fails on %s', (_, offset, value, error) => {
    expect(refusal(() => decodeHqr(archive().with(offset, value)))).toMatchObject(error);
  });
});

describe('editing an archive', () => {
  const hqr = decodeHqr(archive());
  const long = text('x'.repeat(100));

  test('replaces one of the slots that share an entry, and keeps its hidden entries', () => {
    expect(saved(setEntry(hqr, 3, text('B')))).toEqual(['a', null, 'e', 'Bcd', 'bcd']);
    expect(saved(setEntry(hqr, 4, text('B')))).toEqual(['a', null, 'e', 'bcd', 'Bcd']);
  });

  test('replaces and adds hidden entries', () => {
    expect(saved(setEntry(hqr, 3, text('D'), { hidden: 1 })).slice(3)).toEqual(['bcD', 'bcd']);
    expect(saved(setEntry(hqr, 0, text('z'), { hidden: 0 }))[0]).toBe('az');
  });

  test('adds, fills and blanks slots', () => {
    expect(saved(addEntry(hqr, text('f')))[5]).toBe('f');
    expect(saved(setEntry(hqr, 5, text('f')))[5]).toBe('f');
    expect(saved(setEntry(hqr, 1, text('f')))[1]).toBe('f');
    expect(saved(blankEntry(hqr, 3))).toEqual(['a', null, 'e', null, 'bcd']);
  });

  test("keeps an entry's method unless asked, and uses 1 for a new one", () => {
    const method = (...edit) => setEntry(...edit).entries[edit[1]].method;
    expect(method(hqr, 0, long)).toBe(0);
    expect(method(hqr, 1, long)).toBe(1);
    expect(method(setEntry(hqr, 0, long, { method: 2 }), 0, long)).toBe(2);
  });

  test('does not hold on to the data that it was given', () => {
    const data = Buffer.from('q');
    const edited = setEntry(hqr, 0, data);
    data.fill(0);
    expect(saved(edited)[0]).toBe('q');
  });

  test('refuses a blank slot 0, and slots that do not exist', () => {
    expect(() => blankEntry(hqr, 0)).toThrow(/^slot must/);
    expect(refusal(() => encodeHqr({ entries: [null] })).code).toBe('blank-first-slot');
    expect(() => setEntry(hqr, 6, long)).toThrow(/^slot must/);
    expect(() => setEntry(hqr, 1, long, { hidden: 0 })).toThrow(/^slot must/);
    expect(() => readEntry(hqr, 5)).toThrow(/^slot must/);
    expect(() => readEntry(hqr, 3, { hidden: 2 })).toThrow(/^hidden must/);
  });
});

describe('@lbalab/hqr', () => {
  const files = fc.array(fc.tuple(repetitive(300), fc.nat(2)), { minLength: 1, maxLength: 4 });
  const hex = (data) => Buffer.from(data).toString('hex');

  test('reads what we write', () => {
    fc.assert(
      fc.property(files, repetitive(20), (list, hidden) => {
        const entries = list.map(([data, method]) => createEntry(data, { method }));
        const ours = setEntry({ entries: [...entries, null, entries[0]] }, 0, hidden, {
          hidden: 0,
        });
        const theirs = HQR.fromArrayBuffer(encodeHqr(ours).buffer).entries;
        const expected = [...list.map(([data]) => hex(data)), null, hex(list[0][0])];
        expect(theirs.map((entry) => entry && hex(entry.content))).toEqual(expected);
        expect(hex(theirs[0].hiddenEntries[0].content)).toBe(hex(hidden));
      }),
    );
  });

  test('writes what we read, and never packs smaller', () => {
    fc.assert(
      fc.property(files, (list) => {
        const theirs = new HQR();
        theirs.entries.push(...list.map(([data, method]) => new HQREntry(data.buffer, method)));
        theirs.entries[0].hiddenEntries.push(new HQREntry(text('hidden').buffer, 1));
        theirs.entries.push(null, new HQRVirtualEntry(theirs, 0, {}));
        const bytes = theirs.toArrayBuffer();
        const hqr = decodeHqr(bytes);
        for (const [slot, [data, method]] of list.entries()) {
          expect(hex(readEntry(hqr, slot))).toBe(hex(data));
          const { storedSize } = createEntry(data, { method });
          expect(storedSize).toBeLessThanOrEqual(hqr.entries[slot].storedSize);
        }
        expect(readEntry(hqr, list.length + 1, { hidden: 0 })).toEqual(text('hidden'));
        expect(hex(encodeHqr(hqr))).toBe(hex(bytes));
      }),
    );
  });
});
