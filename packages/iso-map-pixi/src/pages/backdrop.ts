import type { Camera, TileRect } from '@x/iso-map';
import { MAX_ZOOM } from '@x/iso-map/internal';
import { Color, type WebGLRenderer } from 'pixi.js';
import { type Box, mapBox, meets } from '../gpu/box';
import type { Placement } from '../gpu/placement';
import { drawAside } from '../gpu/source';
import type { View } from '../gpu/view';
import type { FullScene } from '../scene';
import type { Content, Landscape } from './landscape';
import { Needs } from './patch-shader';
import type { Patch } from './plan';
import { coversOf, createShelf, type Shelf } from './shelf';
import { fitStore } from './store';

/**
 * The landscape, painted once on square pages and shown from them in every frame. That leaves a
 * pixel of land one to three texture reads, where painting it takes dozens.
 */
export interface Backdrop {
  /** Paints some of the pages that the scene needs, and changes the view's uniforms to do so. */
  readonly prepare: (
    renderer: WebGLRenderer,
    scene: FullScene,
    placement: Placement,
    fogChanges: readonly TileRect[],
  ) => Prepared;
  readonly destroy: () => void;
}

interface Prepared {
  /** The scene's, moved by up to half a pixel, so that the pages are not blurred. */
  readonly camera: Camera;
  /** The zoom that its pages are painted at. */
  readonly scale: number;
  readonly isSharp: boolean;
  /** It fills the depth buffer only in the `crowded` boxes of the screen. */
  readonly draw: (crowded: readonly Box[]) => void;
}

export function createBackdrop(landscape: Landscape, view: View, unexplored: string): Backdrop {
  const isFogOpaque = new Color(unexplored).alpha === 1;
  let kept: Shelf | undefined;
  let last: Camera | undefined;

  /** One that is a little too large is kept, so that resizing a window seldom starts afresh. */
  function shelfFor(side: number): Shelf {
    if (kept && kept.store.side >= side && kept.store.side < 2 * side) return kept;
    kept?.destroy();
    kept = createShelf(side, landscape, view, unexplored);
    return kept;
  }

  return {
    prepare(renderer, scene, { visible, density, isAligned, color }, fogChanges) {
      const { x, y, zoom, width, height } = scene.camera;
      const { left, top, right, bottom } = visible;
      const { side, sharpness } = fitStore((right - left) * density, (bottom - top) * density);
      const shelf = shelfFor(side);
      const scale = Math.min(zoom * density * sharpness, MAX_ZOOM);
      const plan = drawAside(renderer, () =>
        shelf.stock(renderer, {
          view: mapBox(visible, 1 / zoom, x - width / 2 / zoom, y - height / 2 / zoom),
          scale,
          motion: last?.zoom === zoom ? { x: x - last.x, y: y - last.y } : { x: 0, y: 0 },
          scene,
          changes: landscape.catchUp(renderer, scene),
          fogChanges,
        }),
      );
      last = scene.camera;
      const camera = { ...scene.camera, x: x + plan.nudge.x, y: y + plan.nudge.y };

      function needsOf({ page, box }: Patch<Content>, crowded: readonly Box[]): number {
        const { mayHaveSky } = page.content;
        const blending = mayHaveSky || !isFogOpaque || color[3] < 1 ? Needs.Blending : 0;
        const depth = crowded.some((it) => meets(it, box)) ? Needs.Depth : 0;
        if (!depth && shelf.hasStill(page)) return Needs.Still | blending;
        return coversOf(page, scene) | depth | blending;
      }
      function draw(crowded: readonly Box[]): void {
        const patches = plan.patches
          .filter(({ page }) => page.content.tiles)
          .map((patch) => ({ patch, needs: needsOf(patch, crowded) }));
        shelf.store.filter(!(plan.isExact && isAligned && scale === zoom * density));
        shelf.painter.draw(renderer, patches, { camera, density, seconds: scene.seconds });
      }
      return { camera, scale, isSharp: plan.isSharp, draw };
    },
    destroy: () => kept?.destroy(),
  };
}
