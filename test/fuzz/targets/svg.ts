import { deepStrictEqual } from 'node:assert';
import { SVG_LIMITS, shapeFromSvg, shapeToSvg } from '@x/lba-shapes/svg';

const palette = Uint8Array.from({ length: 768 }, (_, index) => (index * 7) % 256);
const shape = {
  color: 9,
  points: [
    [0, -50],
    [40, 30],
    [-40, 30],
    [5, 5],
  ].map(([x, y]) => ({ x, y })),
  lines: [
    [0, 1],
    [1, 2],
    [2, 0],
    [1, 1],
  ],
};
const svg = (body) => `<svg viewBox="0 0 24 24">${body}</svg>`;
const numbered = (length, make) => Array.from({ length }, (_, index) => make(index)).join('');

/** Each group shows the one before it twice. */
const doubling = (leaf) =>
  svg(
    `<g id="g0">${leaf}</g>${numbered(40, (n) => `<g id="g${n + 1}">${`<use href="#g${n}"/>`.repeat(2)}</g>`)}`,
  );

export default [
  {
    name: 'SVG',
    samples: () => [
      shapeToSvg(shape, { palette }),
      shapeToSvg(shape, { turnsPerSecond: 1 }).replace('</svg>', '<circle r="9"/></svg>'),
      svg('<path d="M2 2h9v3l-2 1c1 1 2 3 0 4s-3 1-4 0q-1-1 0-2t1-1a3 2 20 1 0-2 1z"/>'),
      svg(`<style>.a,#b>rect{fill:none;stroke:#f00!important}</style>
        <g id="b" transform="rotate(9 1 2)skewX(5)"><rect width="5mm" height="50%" rx="2"/></g>
        <polygon class="a" points="1,1 5,2 3,9" style="transform:scale(2);transform-origin:top"/>`),
      `<!DOCTYPE svg [<!ENTITY p "url(#p)">]>${svg(`<defs>
        <linearGradient id="p"><stop stop-color="rgb(1,2,3)"/></linearGradient>
        <clipPath id="c"><rect width="24" height="24"/></clipPath>
        <symbol id="s" viewBox="0 0 2 2"><ellipse rx="1" ry="2"/></symbol></defs>
        <switch><use href="#s" x="1" width="9" fill="&p;" clip-path="url(#c)"/></switch>`)}`,
    ],
    read: (input) => shapeFromSvg(input, { palette }),
    check: (model) => deepStrictEqual(shapeFromSvg(shapeToSvg(model)), model),
    pastLimits: {
      bytes: () => svg(' '.repeat(SVG_LIMITS.bytes)),
      elements: () => svg('<g/>'.repeat(1_000_000)),
      nesting: () => svg('<g>'.repeat(40_000) + '</g>'.repeat(40_000)),
      attributes: () => svg(`<g${numbered(300_000, (n) => ` a${n}=""`)}/>`),
      entities: () => `<!DOCTYPE svg [<!ENTITY e "${'x'.repeat(1e5)}">]>${svg('&e;'.repeat(1e6))}`,
      'copies by `use`': () => doubling('<circle r="1"/>'),
      'copies of nothing': () => doubling(''),
      'a chain of `use`': () => svg(numbered(9000, (n) => `<use id="u${n}" href="#u${n + 1}"/>`)),
      'a clip of itself': () =>
        svg(
          '<clipPath id="c"><circle r="1" clip-path="url(#c)"/></clipPath><circle r="1" clip-path="url(#c)"/>',
        ),
      'a gradient of itself': () =>
        svg('<linearGradient id="p" href="#p"/><circle r="1" fill="url(#p)"/>'),
      characters: () => doubling(`<g transform="${'scale(1)'.repeat(1000)}"/>`),
      'values in a path': () => svg(`<path d="M0 0h${'1 '.repeat(900_000)}"/>`),
      segments: () => doubling(`<path d="M0 0${'a9 9 0 1 0 1 0'.repeat(3000)}"/>`),
      css: () => svg(`<style>${'.a{fill:red}'.repeat(300_000)}</style>`),
      'steps for selectors': () =>
        svg(
          `<style>a ${'g '.repeat(30)}{fill:red}</style>${'<g>'.repeat(200)}${'</g>'.repeat(200)}`,
        ),
      'steps for clips': () => {
        const zigzag = `<path d="M0 0${'l1 1 1-1'.repeat(4000)}V900H0"/>`;
        const row = `<path d="M509 500${'h.1'.repeat(9000)}"/>`;
        return svg(
          `<clipPath id="c" transform="translate(500)">${zigzag}</clipPath><g clip-path="url(#c)">${row}</g>`,
        );
      },
    },
  },
];
