import type { Camera, TileRect } from '@x/iso-map';
import { overlaps } from '@x/iso-map/internal';
import type { WebGLRenderer } from 'pixi.js';
import { type Box, growBox } from '../gpu/box';
import type { View } from '../gpu/view';
import type { FullScene } from '../scene';
import { createBook } from './book';
import type { Changes, Content, Landscape } from './landscape';
import { Needs } from './patch-shader';
import { createPatchPainter, type PatchPainter } from './patches';
import { type Plan, planFrame, type Request } from './plan';
import type { Page } from './sheet';
import { createStills } from './stills';
import { CAPACITY, createPageStore, GUTTER, type PageStore } from './store';

/** Pages of one size: the textures that hold them, and the record of what is in those. */
export interface Shelf {
  readonly store: PageStore;
  readonly painter: PatchPainter;
  readonly hasStill: (page: Page<Content>) => boolean;
  /** Paints what the view needs most. It binds other targets, and changes the view's uniforms. */
  readonly stock: (renderer: WebGLRenderer, order: Order) => Plan<Content>;
  readonly destroy: () => void;
}

interface Order extends Omit<Request, 'budget'> {
  readonly scene: FullScene;
  readonly changes: Changes;
  readonly fogChanges: readonly TileRect[];
}

/** What a frame lays on a page, unless that has a still. */
export function coversOf({ content }: Page<Content>, { fog }: FullScene): number {
  return (fog ? Needs.Fog : 0) | (content.hasMovingWater ? Needs.Water : 0);
}

/** The pages that a frame may paint, of up to 96 in view. An edit should show at once. */
const BUDGET = { usual: 4, edit: 12 };
const WHITE = [1, 1, 1, 1];

export function createShelf(
  side: number,
  landscape: Landscape,
  view: View,
  unexplored: string,
): Shelf {
  const store = createPageStore(side);
  const painter = createPatchPainter(store, landscape.resources, unexplored);
  const book = createBook<Content>(side - 2 * GUTTER, CAPACITY);
  const stills = createStills<Page<Content>>();
  let lastSeconds = 0;

  return {
    store,
    painter,
    hasStill: stills.has,
    stock(renderer, { scene, changes, fogChanges, ...request }) {
      const {
        camera: { projection },
        seconds,
      } = scene;
      function aimAt({ left, top, right, bottom }: Box, zoom: number): Camera {
        const camera = {
          x: (left + right) / 2,
          y: (top + bottom) / 2,
          zoom,
          projection,
          width: side,
          height: side,
        };
        view.aim(camera, { toClip: store.toClip, color: WHITE });
        return camera;
      }
      // With nothing to show meanwhile, the first frame is painted whole.
      const isFirst = store.isBlank(renderer);
      book.forget(isFirst ? undefined : changes.wrong);
      book.outdate(changes.outdated);
      const budget =
        isFirst || changes.isUrgent ? Infinity : changes.isEdited ? BUDGET.edit : BUDGET.usual;
      const plan = planFrame(book, { ...request, budget }, (box, scale, slot) => {
        store.openPage(renderer, slot);
        return landscape.paint(renderer, aimAt(box, scale), box);
      });

      const hasClockMoved = seconds !== lastSeconds;
      lastSeconds = seconds;
      const hasChanged = ({ content: { tiles, hasMovingWater } }: Page<Content>): boolean =>
        (hasMovingWater && hasClockMoved) || fogChanges.some((it) => tiles && overlaps(it, tiles));
      const covered = plan.patches
        .map(({ page }) => page)
        .filter((page) => page.sheet.scale === request.scale && coversOf(page, scene));
      for (const page of stills.advance(covered, hasChanged)) {
        const patch = { page, box: growBox(page.box, GUTTER / request.scale) };
        const frame = { camera: aimAt(page.box, request.scale), density: 1, seconds };
        store.openStill(renderer, page.slot);
        painter.draw(renderer, [{ patch, needs: coversOf(page, scene) }], frame);
      }
      return plan;
    },
    destroy() {
      painter.destroy();
      store.destroy();
    },
  };
}
