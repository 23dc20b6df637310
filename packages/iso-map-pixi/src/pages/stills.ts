/**
 * Keeps track of stills: copies of pages with their fog and waves laid on, which take one texture
 * read a pixel. A page in view gets one when those have not changed for a while.
 */
export interface Stills<Page> {
  /** Notes which pages a frame changes, and returns those that should get a still now. */
  readonly advance: (inView: readonly Page[], hasChanged: (page: Page) => boolean) => Page[];
  readonly has: (page: Page) => boolean;
}

/** Longer than the frames between two of a game's ticks, or each still would be made in vain. */
const QUIET_FRAMES = 6;
const MAX_A_FRAME = 16;

export function createStills<Page>(): Stills<Page> {
  /** For each page of the last frame: the frames since it changed, or `Infinity` with a still. */
  let quiet = new Map<Page, number>();
  return {
    advance(inView, hasChanged) {
      const before = quiet;
      const due: Page[] = [];
      quiet = new Map();
      for (const page of inView) {
        const frames = hasChanged(page) ? 0 : (before.get(page) ?? 0) + 1;
        const isDue = frames >= QUIET_FRAMES && frames < Infinity && due.length < MAX_A_FRAME;
        if (isDue) due.push(page);
        quiet.set(page, isDue ? Infinity : frames);
      }
      return due;
    },
    has: (page) => quiet.get(page) === Infinity,
  };
}
