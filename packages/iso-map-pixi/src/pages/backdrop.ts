import type { Camera } from '@x/iso-map';
import { MAX_ZOOM } from '@x/iso-map/internal';
import { Color, type WebGLRenderer } from 'pixi.js';
import type { FogCover } from '../fog/fog-cover';
import { type Box, mapBox, meets } from '../gpu/box';
import type { Placement } from '../gpu/placement';
import { drawAside } from '../gpu/source';
import type { FullScene } from '../scene';
import { type Book, createBook } from './book';
import type { Content, Landscape } from './landscape';
import { Needs } from './patch-shader';
import { createPatchPainter, type PatchPainter, type ShownPatch } from './patches';
import { type Patch, type Plan, planFrame } from './plan';
import { CAPACITY, createPageStore, fitStore, GUTTER, type PageStore } from './store';

/**
 * The landscape, painted once on square pages and shown from them in every frame. That leaves a
 * pixel one to three texture reads, where painting it takes dozens.
 */
export interface Backdrop {
  /** Paints some of the pages that the scene needs, and changes the view's uniforms to do so. */
  readonly prepare: (renderer: WebGLRenderer, scene: FullScene, placement: Placement) => Prepared;
  readonly destroy: () => void;
}

export interface Prepared {
  /** The scene's, moved by up to half a pixel, so that the pages are not blurred. */
  readonly camera: Camera;
  /** The zoom that its pages are painted at. */
  readonly scale: number;
  readonly isSharp: boolean;
  /** It fills the depth buffer only in the `crowded` boxes of the screen. */
  readonly draw: (crowded: readonly Box[]) => void;
}

/** The pages that a frame may paint, of up to 96 in view. An edit should show at once. */
const BUDGET = { usual: 4, edit: 12 };

interface Shelf {
  readonly store: PageStore;
  readonly book: Book<Content>;
  readonly painter: PatchPainter;
}

export function createBackdrop(landscape: Landscape, fog: FogCover, unexplored: string): Backdrop {
  const isFogOpaque = new Color(unexplored).alpha === 1;
  let shelf: Shelf | undefined;
  let last: Camera | undefined;

  function destroy(): void {
    shelf?.painter.destroy();
    shelf?.store.destroy();
  }
  /** One that is a little too large is kept, so that resizing a window seldom starts afresh. */
  function shelfFor(side: number): Shelf {
    if (shelf && shelf.store.side >= side && shelf.store.side < 2 * side) return shelf;
    destroy();
    const store = createPageStore(side);
    const painter = createPatchPainter(store, landscape.resources, unexplored);
    shelf = { store, painter, book: createBook(side - 2 * GUTTER, CAPACITY) };
    return shelf;
  }
  function show(patch: Patch<Content>, crowded: readonly Box[], isOpaque: boolean): ShownPatch[] {
    const { tiles, mayHaveSky, hasMovingWater } = patch.page.content;
    if (!tiles) return [];
    const light = fog.evenLight(tiles);
    const needs =
      (light === null ? Needs.Fog : 0) |
      (hasMovingWater && light !== 0 ? Needs.Water : 0) |
      (crowded.some((box) => meets(box, patch.box)) ? Needs.Depth : 0) |
      (mayHaveSky || !isOpaque ? Needs.Blending : 0);
    return [{ patch, needs, light: light ?? 0 }];
  }

  return {
    prepare(renderer, scene, { visible, density, isAligned, color }) {
      const { camera } = scene;
      const { x, y, zoom, width, height, projection } = camera;
      const { side, sharpness } = fitStore(
        (visible.right - visible.left) * density,
        (visible.bottom - visible.top) * density,
      );
      const { store, book, painter } = shelfFor(side);
      const scale = Math.min(zoom * density * sharpness, MAX_ZOOM);
      const view = mapBox(visible, 1 / zoom, x - width / 2 / zoom, y - height / 2 / zoom);
      const motion = last?.zoom === zoom ? { x: x - last.x, y: y - last.y } : { x: 0, y: 0 };
      last = camera;

      const plan = drawAside(renderer, (): Plan<Content> => {
        const { isEdited, outdated, wrong } = landscape.catchUp(renderer, scene);
        // With nothing to show meanwhile, the first frame is painted whole.
        const isFirst = store.isBlank(renderer);
        book.forget(isFirst ? undefined : wrong);
        book.outdate(outdated);
        const budget = isFirst ? Infinity : isEdited ? BUDGET.edit : BUDGET.usual;
        return planFrame(book, { view, scale, motion, budget }, (box, zoom, slot) => {
          const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
          const onPage = { ...middle, zoom, projection, width: store.side, height: store.side };
          store.open(renderer, slot);
          return landscape.paint(renderer, onPage, box, store.toClip);
        });
      });
      const nudged = { ...camera, x: x + plan.nudge.x, y: y + plan.nudge.y };
      return {
        camera: nudged,
        scale,
        isSharp: plan.isSharp,
        draw(crowded) {
          const isOpaque = isFogOpaque && color[3] === 1;
          const patches = plan.patches.flatMap((patch) => show(patch, crowded, isOpaque));
          store.filter(!(plan.isExact && isAligned && scale === zoom * density));
          painter.draw(renderer, patches, { camera: nudged, density, seconds: scene.seconds });
        },
      };
    },
    destroy,
  };
}
