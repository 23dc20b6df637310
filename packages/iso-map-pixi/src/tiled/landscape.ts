import {
  changedGround,
  type Fog,
  type IsoMap,
  type Projection,
  type Theme,
  type TileRect,
} from '@x/iso-map';
import { clipRect, growRect, uniteRects } from '@x/iso-map/internal';
import type { TiledArt } from '@x/iso-map/tiled';
import { UniformGroup, type WebGLRenderer } from 'pixi.js';
import { type Box, EVERYWHERE } from '../gpu/box';
import type { Shared } from '../gpu/part';
import { type UpdateWatch, watchForUpdates } from '../gpu/source';
import { fogDamage } from '../pages/damage';
import type { Landscape } from '../pages/landscape';
import { type Reach, reachOf } from '../pages/reach';
import { nearestTile } from '../sprites/places';
import { createAnimation } from './animation';
import { type Decal, frameAt } from './decal';
import { createDrawers } from './layers/all';
import { type Drawer, uniteBoxes } from './layers/drawer';
import type { Tiles } from './options';
import { createQuads, type Lens } from './quads';
import { listGone } from './shown';
import { createStock, type Stock } from './stock';

/** On tiles that are shrunk below this many pixels, animations stand still, as each frame repaints them. */
const ANIMATED_PIXELS = 24;
/** Narrower tiles than this are drawn fewer and larger. */
const LEAST_TILE_PIXELS = 3;
/** The fog is blurred, so a tile's shows this far away. */
const FOG_REACH = 2;

/** All that follows from the pictures and the camera's projection. */
interface Studio {
  readonly art: TiledArt;
  readonly projection: Projection;
  readonly stock: Stock;
  readonly drawers: readonly Drawer[];
  readonly reach: Reach;
  readonly updates: UpdateWatch;
}

/** Paints pages with a designer's art, in Tiled's own order. What stands hides units by its facts. */
export function createTiledLandscape(
  first: IsoMap,
  tiles: Tiles,
  theme: Theme,
  common: Shared,
): Landscape {
  const facts = new UniformGroup({ uRiseRange: { type: 'f32', value: 0 } });
  const resources = { ...common, facts };
  const quads = createQuads(resources);
  const animation = createAnimation();
  let studio: Studio | undefined;
  let map = first;
  let fog: Fog | undefined;
  let milliseconds = 0;
  let gone = listGone(tiles.pictured, first);

  function closeStudio(): void {
    for (const owned of [...(studio?.stock.sheets ?? []), studio?.updates]) owned?.destroy();
  }
  function openStudio(renderer: WebGLRenderer, projection: Projection): Studio {
    closeStudio();
    const pictures = tiles.picturesFor(projection);
    const { art, images } = pictures;
    const bound = renderer.renderTarget.getBindState();
    const stock = createStock(renderer, pictures);
    renderer.renderTarget.bind(bound);
    const drawers = createDrawers(art, stock, first, theme);
    const extent = stretch(uniteBoxes(drawers.map((it) => it.extent)), art.projection, projection);
    const reach = reachOf(first, projection, extent);
    facts.uniforms.uRiseRange = reach.riseRange;
    const updates = watchForUpdates([...new Set(art.images.map((path) => images[path].source))]);
    return { art, projection, stock, drawers, reach, updates };
  }

  return {
    resources,
    catchUp(renderer, scene) {
      const { projection } = scene.camera;
      const isNew =
        studio?.projection.tileWidth !== projection.tileWidth ||
        studio.projection.tileHeight !== projection.tileHeight ||
        studio.updates.wasUpdated();
      if (isNew || !studio) studio = openStudio(renderer, projection);
      const { art, stock, drawers, reach } = studio;

      const painted = scene.map.terrain === map.terrain ? [] : paintedRects(map, scene.map);
      const wereGone = gone;
      if (scene.map !== map) gone = listGone(tiles.pictured, scene.map);
      const toggled =
        gone === wereGone
          ? []
          : [...gone, ...wereGone].filter((it) => gone.has(it) !== wereGone.has(it));
      const edits = [
        ...painted.map(reach.boxOf),
        ...toggled.map((it) =>
          stretch((stock.others.get(it) as Decal).box, art.projection, projection),
        ),
      ];
      const hides = drawers.some(({ hasStanding }) => hasStanding);
      const found = fogDamage(map, hides ? fog : scene.fog, scene.fog);
      const now = Math.max(1000 * scene.seconds, 0);
      const moved = now === milliseconds ? [] : animation.advance(milliseconds, now);
      ({ map, fog } = scene);
      milliseconds = now;
      const discovered = found.rects.map(reach.boxOf);
      return {
        isEdited: edits.length > 0,
        isUrgent: moved.length > 0,
        outdated: [...edits, ...moved, ...(found.isSevere ? [] : discovered)],
        wrong: isNew ? [EVERYWHERE] : found.isSevere ? discovered : [],
      };
    },
    paint(renderer, camera, box) {
      const { art, stock, drawers, reach } = studio as Studio;
      const { x, y, zoom, width, height, projection } = camera;
      const { tileWidth, tileHeight } = art.projection;
      const lens: Lens = {
        scale: {
          x: (zoom * projection.tileWidth) / tileWidth,
          y: (zoom * projection.tileHeight) / tileHeight,
        },
        // On whole texels, which keeps the art sharp. A half goes the same way on every page.
        shift: {
          x: Math.floor(width / 2 - x * zoom + 0.499),
          y: Math.floor(height / 2 - y * zoom + 0.499),
        },
        half: { x: tileWidth / 2, y: tileHeight / 2 },
      };
      const tilePixels = zoom * projection.tileWidth;
      const isAnimated = tilePixels >= Math.min(ANIMATED_PIXELS, tileWidth);
      const animated = new Set<Decal>();
      const request = {
        box: {
          left: -lens.shift.x / lens.scale.x,
          top: -lens.shift.y / lens.scale.y,
          right: (width - lens.shift.x) / lens.scale.x,
          bottom: (height - lens.shift.y) / lens.scale.y,
        },
        stride: Math.ceil(LEAST_TILE_PIXELS / tilePixels),
        map,
        fog,
      };
      for (const drawer of drawers) {
        drawer.draw({
          ...request,
          isThere: (object) => !gone.has(object),
          draw(decal, pose) {
            const moves = isAnimated && decal.frames.length > 1;
            if (moves) animated.add(decal);
            const packed = moves ? frameAt(decal, milliseconds) : decal.frames[0].packed;
            if (packed) quads.add(decal, packed, pose, lens);
          },
        });
      }
      animation.note(box, animated);
      const isDrawnOn = quads.flush(renderer, stock.sheets, lens);
      // Art beyond the map lies in the fog of its edge.
      const around = growRect(reach.tilesIn(box), FOG_REACH);
      const nearest = { ...nearestTile(map, around), width: 1, height: 1 };
      const under = isDrawnOn ? clipRect(map, uniteRects(around, nearest)) : null;
      return { tiles: under, mayHaveSky: true, hasMovingWater: false };
    },
    destroy() {
      closeStudio();
      quads.destroy();
    },
  };
}

/** A box of one projection's pixels in another's. */
function stretch({ left, top, right, bottom }: Box, from: Projection, to: Projection): Box {
  const [across, down] = [to.tileWidth / from.tileWidth, to.tileHeight / from.tileHeight];
  return { left: left * across, top: top * down, right: right * across, bottom: bottom * down };
}

/** The tiles whose terrain differs, with the neighbours that join them. */
function paintedRects(before: IsoMap, after: IsoMap): TileRect[] {
  return changedGround(before, after).flatMap((rect) => {
    let changed: TileRect | undefined;
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let x = rect.x, at = y * after.width + x; x < rect.x + rect.width; x++, at++) {
        if (before.terrain[at] === after.terrain[at]) continue;
        const tile = { x, y, width: 1, height: 1 };
        changed = uniteRects(changed ?? tile, tile);
      }
    }
    return changed ? [growRect(changed, 1)] : [];
  });
}
