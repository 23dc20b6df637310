import type { Point } from '@x/iso-map';
import { type Box, growBox, meets } from '../gpu/box';
import type { Cell, Page, Sheet } from './sheet';

/** Paints a box of the screen into a slot, and says what is on it. */
export type Paint<Content> = (box: Box, scale: number, slot: number) => Content;

/** The pages that are kept, of every scale. Those least lately used make room for new ones. */
export interface Book<Content> {
  readonly sheets: ReadonlyMap<number, Sheet<Content>>;
  readonly nextFrame: () => void;
  /** If the sheet is new, one of its texels begins at `corner`. */
  readonly sheetAt: (scale: number, corner: Point) => Sheet<Content>;
  /** Marks a page as in use in this frame. */
  readonly keep: (page: Page<Content>) => void;
  readonly fill: (sheet: Sheet<Content>, cell: Cell, paint: Paint<Content>) => void;
  /** The pages that are showing there go on doing so, until they are painted again. */
  readonly outdate: (boxes: readonly Box[]) => void;
  /** The pages there are never shown again. Without boxes, none is. */
  readonly forget: (boxes?: readonly Box[]) => void;
}

/** A sheet with no pages is kept for this many frames, as a game may draw a few cameras in turn. */
const EMPTY_FRAMES = 4;
/** From afar a mesh's cells are up to this many texels wide, and a change moves the whole of one. */
const SPREAD = 16;

export function createBook<Content>(side: number, capacity: number): Book<Content> {
  const sheets = new Map<number, Sheet<Content>>();
  const pages = new Set<Page<Content>>();
  const freeSlots = Array.from({ length: capacity }, (_, i) => capacity - 1 - i);
  let frame = 0;

  function remove(page: Page<Content>): void {
    pages.delete(page);
    page.sheet.pages.delete(page.key);
    freeSlots.push(page.slot);
  }
  function takeSlot(): number {
    if (freeSlots.length === 0)
      remove([...pages].reduce((a, b) => (b.lastUsed < a.lastUsed ? b : a)));
    return freeSlots.pop() as number;
  }
  function pagesAt(boxes: readonly Box[]): Page<Content>[] {
    return [...pages].filter(({ box, sheet }) => {
      const around = growBox(box, SPREAD / sheet.scale);
      return boxes.some((it) => meets(it, around));
    });
  }
  return {
    sheets,
    nextFrame() {
      frame++;
      for (const { scale, pages, lastUsed } of sheets.values()) {
        if (pages.size === 0 && lastUsed < frame - EMPTY_FRAMES) sheets.delete(scale);
      }
    },
    sheetAt(scale, corner) {
      const phase = { x: (corner.x * scale) % 1, y: (corner.y * scale) % 1 };
      const sheet = sheets.get(scale) ?? { scale, side, phase, pages: new Map(), lastUsed: frame };
      sheet.lastUsed = frame;
      sheets.set(scale, sheet);
      return sheet;
    },
    keep(page) {
      page.lastUsed = frame;
    },
    fill(sheet, { key, box }, paint) {
      const old = sheet.pages.get(key);
      if (old) remove(old);
      const slot = takeSlot();
      const content = paint(box, sheet.scale, slot);
      const page = { key, box, sheet, slot, content, lastUsed: frame, staleSince: Infinity };
      sheet.pages.set(key, page);
      pages.add(page);
    },
    outdate(boxes) {
      for (const page of pagesAt(boxes)) {
        if (page.lastUsed < frame) remove(page);
        else page.staleSince = Math.min(page.staleSince, frame);
      }
    },
    forget(boxes) {
      for (const page of boxes ? pagesAt(boxes) : pages) remove(page);
    },
  };
}
