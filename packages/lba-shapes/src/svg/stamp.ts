// What an export says of itself. None of it is geometry: that is read from the drawn elements.

/** On the root and the background. The background's id repeats it, as some editors keep only ids. */
export const STAMP_ATTRIBUTE = 'data-lba-shape';
/** On a path: the shape's number for the point at each end of each of its lines. */
export const NUMBERS_ATTRIBUTE = 'data-lba-numbers';
/** On the invisible path that holds the points which no line uses. */
export const SPARE_ATTRIBUTE = 'data-lba-spare';

export interface Stamp {
  /** The page reaches this far from the shape's origin on every side. */
  readonly reach: number;
  /** The palette index, which holds for as long as the lines are painted `rgb`. */
  readonly color: number;
  /** 0xRRGGBB. */
  readonly rgb: number;
}

// The paint is in decimal, so that replacing a hex colour throughout the file leaves it alone.
export function formatStamp({ reach, color, rgb }: Stamp): string {
  return `lba-shape-v1-${reach}-${color}-${rgb}`;
}

export function parseStamp(text = ''): Stamp | undefined {
  const match = /^lba-shape-v1-([1-9]\d{0,5})-(\d{1,3})-(\d{1,8})$/.exec(text);
  if (!match) return undefined;
  const [reach, color, rgb] = match.slice(1).map(Number);
  return color <= 255 ? { reach, color, rgb } : undefined;
}
