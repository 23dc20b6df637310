import type { IsoMap } from '@x/iso-map';
import { isSameGround } from '@x/iso-map/internal';
import { CLEAR, type Container, type WebGLRenderer } from 'pixi.js';
import type { Gallery } from './art/gallery';
import { createFogCover } from './fog/fog-cover';
import { type Box, EVERYWHERE, isEmpty } from './gpu/box';
import type { Shared } from './gpu/part';
import { clipTo, readPlacement } from './gpu/placement';
import { depthState } from './gpu/state';
import { createView } from './gpu/view';
import { createMarkPainter } from './marks/painter';
import { createBackdrop } from './pages/backdrop';
import { createLandscape } from './pages/landscape';
import type { FullScene } from './scene';
import type { Settings } from './settings';
import { type Batch, destroyBatches, fillBatches } from './sprites/batches';
import { crowdedBoxes, type Figure } from './sprites/figure';
import { createBatchPainter } from './sprites/painter';
import { createTiledLandscape } from './tiled/landscape';
import type { Instances } from './units/instances';
import type { UnitPainter } from './units/painter';

/** All that a frame draws on the land. */
export interface Cast {
  readonly figures: readonly Figure[];
  readonly marks: Float32Array;
  /** The painter comes with them, so that a layer with no units does not bundle it. */
  readonly units?: Instances & { readonly createPainter: (shared: Shared) => UnitPainter };
}

/** All that the GPU holds for maps of one size and one terrain table. */
export interface GpuWorld {
  readonly suits: (map: IsoMap) => boolean;
  /** Begins a frame. Until `drawFigures` ends it, all drawing is clipped to the camera's viewport. */
  readonly drawGround: (
    renderer: WebGLRenderer,
    container: Container,
    scene: FullScene,
    cast: Cast,
  ) => Drawn;
  readonly drawFigures: (renderer: WebGLRenderer, cast: Cast) => void;
  readonly destroy: () => void;
}

interface Drawn {
  readonly isSharp: boolean;
  /** The zoom that the ground was painted at. */
  readonly scale: number;
}

/** A figure of more pixels than this is worth a draw call of its own. */
const LARGE_PIXELS = 128 * 128;
/** A figure's pixels of more alpha than this hide units. A shadow or a building site does not. */
const HIDING_ALPHA = 0.7;
const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 };

export function createGpuWorld(first: IsoMap, settings: Settings, gallery: Gallery): GpuWorld {
  const { exploredBrightness, background } = settings.theme;
  const view = createView(first, exploredBrightness);
  const fog = createFogCover(first, exploredBrightness);
  const shared = { view: view.uniforms, uFog: fog.source };
  const landscape = settings.tiles
    ? createTiledLandscape(first, settings.tiles, settings.theme, shared)
    : createLandscape(first, settings, gallery, shared);
  const backdrop = createBackdrop(landscape, view, background);
  const painter = createBatchPainter(shared);
  const figurePass = { state: depthState({ hides: false }), alphas: [0, 1] } as const;
  const hidingPass = { state: depthState({ hides: true }), alphas: [HIDING_ALPHA, 1] } as const;
  const markPainter = createMarkPainter(shared);
  let unitPainter: UnitPainter | undefined;
  const batches: Batch[] = [];
  /** The pixels across half a tile in this frame. */
  let unitPixels = 1;

  return {
    suits: (map) => isSameGround(first, map),
    drawGround(renderer, container, scene, { figures, marks, units }) {
      const placement = readPlacement(renderer, container, scene.camera);
      if (isEmpty(placement.visible)) {
        clipTo(renderer, NOWHERE);
        return { isSharp: true, scale: scene.camera.zoom };
      }
      // Each part compares with what it last drew, so updates between two frames cost nothing here.
      const fogChanges = fog.update(renderer, scene.fog);
      const prepared = backdrop.prepare(renderer, scene, placement, fogChanges);
      unitPixels = (prepared.scale * scene.camera.projection.tileWidth) / 2;
      view.aim(prepared.camera, placement);
      // A render texture, such as a filter's, has no depth buffer until one is asked for.
      renderer.renderTarget.ensureDepthStencil();
      clipTo(renderer, placement.scissor);
      renderer.renderTarget.clear(undefined, CLEAR.DEPTH);
      prepared.draw(units || marks.length ? [EVERYWHERE] : crowdedBoxes(figures, scene.camera));
      if (units) {
        unitPainter ??= units.createPainter(shared);
        unitPainter.drawFootings(renderer, units);
      }
      markPainter.draw(renderer, marks);
      return prepared;
    },
    drawFigures(renderer, { figures, units }) {
      const filled = fillBatches(batches, figures, LARGE_PIXELS / unitPixels ** 2);
      painter.draw(renderer, filled, figurePass);
      if (units) {
        renderer.colorMask.setMask(0);
        painter.draw(renderer, filled, hidingPass);
        renderer.colorMask.setMask(0b1111);
        unitPainter?.drawBodies(renderer);
      }
      painter.release();
      clipTo(renderer);
    },
    destroy() {
      destroyBatches(batches);
      for (const owned of [backdrop, landscape, painter, markPainter, unitPainter, fog.source])
        owned?.destroy();
    },
  };
}
