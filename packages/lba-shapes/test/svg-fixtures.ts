import { expect } from 'vitest';

/** Greys, with two whites and the primaries at 1, 2 and 3. */
export const palette = Uint8Array.from({ length: 768 }, (_, at) => Math.floor(at / 3));
palette.set([255, 0, 0, 0, 255, 0, 0, 0, 255], 3);
palette.set([255, 255, 255], 15 * 3);
export const [RED, GREEN, BLUE] = [1, 2, 3];

export const svg = (body, attributes = 'viewBox="0 0 100 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;

/** A shape's lines as text, whatever the numbers of their points. */
export const linesOf = ({ points, lines }) =>
  lines.map((line) => line.map((end) => `${points[end].x},${points[end].y}`).join(' '));

export const refusal = (code, message = /./) =>
  expect.objectContaining({ name: 'FormatError', code, message: expect.stringMatching(message) });
