import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const EDGE_INTEGERS = [0, 1, 2, 127, 128, 255, 256, 4096, 4097, 0x7fff, 0xffff, 2 ** 31, -1];
const EDGE_WORDS = [
  ...['', '0', '-0', '-1', '0.5', '255', '256', '4097', '65536', '2147483648', '4294967295'],
  ...['1e9', '1e308', '1e999', '1e-320', '9'.repeat(30), 'NaN', 'null', 'true', '[]', '{}', '""'],
  ...['__proto__', 'constructor', 'toString', '\0', '\n', '\r', '\x1a', '\ud800', '&#0;', '<', '%'],
];

/** Replaces a range of a string or of bytes. */
function splice(input, start, length, insert) {
  const parts = [input.slice(0, start), insert, input.slice(start + length)];
  return typeof input === 'string' ? parts.join('') : new Uint8Array(Buffer.concat(parts));
}

/** A seeded function that picks one of the samples and damages it in one to four places. */
export function createMutator(seed, samples) {
  const generator = xoroshiro128plus(seed);
  const below = (count) => uniformInt(generator, 0, Math.max(count - 1, 0));
  const pick = (items) => items[below(items.length)];
  const someLength = () => 1 + below(pick([2, 8, 64]));
  const piece = (input) => {
    const start = below(input.length);
    return input.slice(start, start + someLength());
  };
  const replaceMatch = (text, pattern, replacement) => {
    const matches = [...text.matchAll(pattern)];
    if (!matches.length) return text;
    const match = pick(matches);
    return splice(text, match.index, match[0].length, replacement(match[0], pick(matches)[0]));
  };

  const ofBoth = [
    (input) => input.slice(0, below(input.length)),
    (input) => splice(input, below(input.length), someLength(), input.slice(0, 0)),
    (input) => splice(input, below(input.length), pick([0, someLength()]), piece(input)),
  ];
  const ofText = [
    (text) => splice(text, below(text.length), 1, String.fromCharCode(below(384))),
    (text) => replaceMatch(text, /-?[\d.]+/g, () => pick(EDGE_WORDS)),
    (text) => replaceMatch(text, /\d+/g, (number) => `${Number(number) + below(7) - 3}`),
    (text) => replaceMatch(text, /\w+/g, (_, other) => pick([other, pick(EDGE_WORDS)])),
    (text) => replaceMatch(text, /"[^"]*"/g, (_, other) => pick([other, pick(EDGE_WORDS)])),
    (text) => replaceMatch(text, /\[[^[\]]*\]|\{[^{}]*\}/g, () => pick(EDGE_WORDS)),
    (text) => replaceMatch(text, /<[^<>]+>|.*\n/g, (it, other) => pick(['', other, it + it])),
  ];
  const ofBytes = [
    (bytes) => splice(bytes, below(bytes.length), 1, Uint8Array.of(below(256))),
    (bytes) => {
      const at = below(bytes.length);
      return splice(bytes, at, 1, Uint8Array.of(bytes[at] ^ (1 << below(8))));
    },
    (bytes) => {
      // Sizes and offsets gather near the start of a file.
      const at = below(pick([bytes.length, Math.min(bytes.length, 64)]));
      const width = pick([1, 2, 4]);
      const value = pick([...EDGE_INTEGERS, bytes.length + below(9) - 4]);
      return splice(bytes, at, width, new Uint8Array(Uint32Array.of(value).buffer, 0, width));
    },
  ];

  return () => {
    let input = pick(samples);
    const own = typeof input === 'string' ? ofText : ofBytes;
    for (let left = pick([1, 1, 2, 4]); left > 0; left--) {
      input = pick(below(5) ? own : ofBoth)(input);
    }
    return input;
  };
}
