// Which pages a frame paints and shows. No public call reaches this without a GPU.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBook } from '../src/pages/book';
import { planFrame } from '../src/pages/plan';

const [WIDTH, HEIGHT, SIDE, CAPACITY, BUDGET] = [1280, 720, 126, 192, 4];
const area = ({ left, top, right, bottom }) => (right - left) * (bottom - top);

/** A camera over a book, and the slots as a GPU would hold them. */
function createViewer() {
  const book = createBook(SIDE, CAPACITY);
  const slots = new Map();
  let [left, top, scale] = [0.3, 0.7, 0.3];
  function frame({ dx = 0, dy = 0, factor = 1, budget = BUDGET } = {}) {
    scale *= factor;
    const motion = { x: dx / scale, y: dy / scale };
    [left, top] = [left + motion.x, top + motion.y];
    const view = { left, top, right: left + WIDTH / scale, bottom: top + HEIGHT / scale };
    let painted = 0;
    const plan = planFrame(book, { view, scale, motion, budget }, (box, _, slot) => {
      painted++;
      slots.set(slot, box);
    });
    return { ...plan, view, scale, painted };
  }
  frame({ budget: Infinity });
  return { book, slots, frame };
}

test('however the camera moves, a frame paints a few pages and has no hole', () => {
  const pixels = fc.oneof(
    fc.double({ min: -30, max: 30, noNaN: true }),
    fc.integer({ min: -3000, max: 3000 }),
  );
  const move = fc.record({
    dx: pixels,
    dy: pixels,
    factor: fc.constantFrom(1, 1, 1, 0.5, 0.97, 1.1, 2),
  });
  fc.assert(
    fc.property(fc.array(move, { minLength: 20, maxLength: 40 }), (moves) => {
      const { slots, frame } = createViewer();
      for (const it of moves) {
        const { patches, view, scale, nudge, painted } = frame(it);
        expect(patches.filter(({ page }) => slots.get(page.slot) !== page.box)).toEqual([]);
        expect(patches.reduce((sum, { box }) => sum + area(box), 0) / area(view)).toBeCloseTo(1, 5);
        expect(Math.max(Math.abs(nudge.x), Math.abs(nudge.y)) * scale).toBeLessThan(0.501);
        // At worst, a sketch of the whole view at a third of its scale.
        expect(painted).toBeLessThanOrEqual(15);
      }
      expect(slots.size).toBeLessThanOrEqual(CAPACITY);
    }),
    { numRuns: 30 },
  );
});

test('a zoom is sharp within half a second, and zooming back at once', () => {
  const { frame } = createViewer();
  let frames = 1;
  for (let shown = frame({ factor: 2 }); !shown.isSharp; shown = frame()) frames++;
  expect(frames).toBeGreaterThan(10);
  expect(frames).toBeLessThan(30);
  expect(frame({ factor: 0.5 })).toMatchObject({ isSharp: true, painted: 0 });
});

test('a steady drag is painted ahead, mostly a page a frame', () => {
  const { frame } = createViewer();
  const frames = Array.from({ length: 200 }, () => frame({ dx: 8, dy: 4 })).slice(30);
  expect(frames.filter(({ isSharp }) => !isSharp).length).toBe(0);
  expect(frames.filter(({ painted }) => painted > 1).length).toBeLessThan(10);
});

test('an outdated page shows until it is painted again, and a forgotten one does not', () => {
  const { book, frame } = createViewer();
  const everywhere = [frame().view];
  book.outdate(everywhere);
  expect(frame()).toMatchObject({ isExact: true, isSharp: false, painted: BUDGET });
  const old = new Set(frame().patches.map(({ page }) => page));
  book.forget(everywhere);
  expect(frame().patches.filter(({ page }) => old.has(page))).toEqual([]);
});
