import type { Point } from '@x/iso-map';
import { type Box, intersect, mapBox } from '../gpu/box';
import type { Book, Paint } from './book';
import { type Cell, cellsIn, type Page, pagesUnder, type Sheet } from './sheet';

/** What a frame asks for. */
export interface Request {
  /** In screen pixels. */
  readonly view: Box;
  readonly scale: number;
  /** How far the view has moved since the last frame. */
  readonly motion: Point;
  /** The pages that it may paint, unless more are needed to leave no hole. */
  readonly budget: number;
}

/** A part of the view, and the page that shows it. */
export interface Patch<Content> {
  readonly page: Page<Content>;
  readonly box: Box;
}

export interface Plan<Content> {
  /** They cover the view, and none covers another. */
  readonly patches: readonly Patch<Content>[];
  /** What to add to the camera for its pixels to fall on texels: at most half of one. */
  readonly nudge: Point;
  /** Whether every patch has a texel for each pixel. */
  readonly isExact: boolean;
  /** Whether each is up to date, too. */
  readonly isSharp: boolean;
}

/** A sketch has at least this many pixels along each of its texels, and less than twice as many. */
const SKETCH = 3;
/** A page with more texels than this along a pixel would shimmer. */
const MAX_SHRINK = 2.5;
/** While the camera moves, a few pages a frame are painted where it will be in so many frames. */
const AHEAD = { frames: 16, pages: 1 };

/** Paints what is most needed, and chooses the best that there is for each part of the view. */
export function planFrame<Content>(
  book: Book<Content>,
  { view: asked, scale, motion, budget }: Request,
  paint: Paint<Content>,
): Plan<Content> {
  book.nextFrame();
  const corner = { x: asked.left, y: asked.top };
  const isZooming = budget < Infinity && !book.sheets.has(scale);
  const exact = book.sheetAt(scale, corner);
  const nudge = nudgeOnto(exact, corner);
  const view = mapBox(asked, 1, nudge.x, nudge.y);
  const cells = cellsIn(exact, view).map(({ key, box }) => ({ key, box: intersect(box, view) }));
  const gaps = (): Cell[] => cells.filter(({ key }) => !exact.pages.has(key));
  let left = budget;

  /** Keeps the pages that are there, and lists the cells to paint. */
  function survey(sheet: Sheet<Content>, box: Box): Cell[] {
    return cellsIn(sheet, box).filter(({ key }) => {
      const page = sheet.pages.get(key);
      if (page) book.keep(page);
      return page?.staleSince !== Infinity;
    });
  }
  function fill(sheet: Sheet<Content>, wanted: readonly Cell[], most: number): void {
    for (const cell of wanted.slice(0, Math.max(most, 0))) {
      book.fill(sheet, cell, paint);
      left--;
    }
  }

  // A scale that is passing by would be painted for one frame, so a power of two stands in for it.
  const goal = isZooming ? book.sheetAt(powerOfTwoBelow(scale), corner) : exact;
  const due = survey(exact, view);
  // A quick sketch goes under every gap that this frame cannot fill.
  if (gaps().length > (goal === exact ? budget : 0)) {
    const sketch = book.sheetAt(powerOfTwoBelow(scale / SKETCH), corner);
    for (const { box } of gaps()) {
      const missing = survey(sketch, box).filter(({ key }) => !sketch.pages.has(key));
      fill(sketch, missing, Infinity);
    }
  }
  fill(goal, byUrgency(goal, goal === exact ? due : survey(goal, view), view), left);
  if (!isZooming && (motion.x || motion.y)) {
    fill(exact, survey(exact, ahead(exact, view, motion)), Math.min(left, AHEAD.pages));
  }

  const sheets = nearestFirst([...book.sheets.values()], scale);
  const patches = cells.flatMap(({ key, box }) => {
    const page = exact.pages.get(key);
    return page ? [{ page, box }] : standIns(sheets, box);
  });
  for (const { page } of patches) book.keep(page);
  const isExact = gaps().length === 0;
  const isSharp = isExact && patches.every(({ page }) => page.staleSince === Infinity);
  return { patches, nudge, isExact, isSharp };
}

const powerOfTwoBelow = (value: number): number => 2 ** Math.floor(Math.log2(value));

function nudgeOnto({ scale, phase }: Sheet<unknown>, corner: Point): Point {
  const along = (axis: 'x' | 'y'): number => {
    const texel = corner[axis] * scale - phase[axis];
    return (Math.round(texel) - texel) / scale;
  };
  return { x: along('x'), y: along('y') };
}

/** Gaps come first, then the longest out of date; among equals, those nearest the middle. */
function byUrgency(sheet: Sheet<unknown>, cells: Cell[], view: Box): Cell[] {
  const since = ({ key }: Cell): number => sheet.pages.get(key)?.staleSince ?? -1;
  const distance = ({ box: { left, top, right, bottom } }: Cell): number =>
    Math.hypot(left + right - view.left - view.right, top + bottom - view.top - view.bottom);
  return cells.sort((a, b) => since(a) - since(b) || distance(a) - distance(b));
}

/** Where the view is heading, at most a page away. */
function ahead({ side, scale }: Sheet<unknown>, view: Box, { x, y }: Point): Box {
  const frames = Math.min(AHEAD.frames, side / scale / Math.max(Math.abs(x), Math.abs(y)));
  return mapBox(view, 1, x * frames, y * frames);
}

function nearestFirst<Content>(sheets: Sheet<Content>[], scale: number): Sheet<Content>[] {
  const misfit = (sheet: Sheet<Content>): number => Math.abs(Math.log(sheet.scale / scale));
  return sheets
    .filter((sheet) => sheet.pages.size > 0 && sheet.scale <= MAX_SHRINK * scale)
    .sort((a, b) => misfit(a) - misfit(b));
}

/** The box from the first sheet that has all of it. */
function standIns<Content>(sheets: readonly Sheet<Content>[], box: Box): Patch<Content>[] {
  for (const sheet of sheets) {
    const pages = pagesUnder(sheet, box);
    if (pages) return pages.map((page) => ({ page, box: intersect(page.box, box) }));
  }
  return [];
}
