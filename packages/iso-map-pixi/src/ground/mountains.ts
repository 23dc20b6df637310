import {
  type Chunk,
  chunksInView,
  type IsoMap,
  type MapSize,
  placeScenery,
  type SceneryPlace,
  type TileRect,
} from '@x/iso-map';
import { clipRect, findInRect, growRect } from '@x/iso-map/internal';
import type { Gallery } from '../art/gallery';
import { chunkCells, createChunkCache } from '../gpu/chunk-cache';
import type { ChunkedPart, Shared } from '../gpu/part';
import { depthState } from '../gpu/state';
import { type Batch, destroyBatches, fillBatches } from '../sprites/batches';
import { type Figure, isInView, standFigure, viewportEdges } from '../sprites/figure';
import { createBatchPainter } from '../sprites/painter';
import type { Look } from './looks';

/**
 * Paints crags on rocky ground. They are part of its colour, and hide nothing: the ground can be
 * walked, so a unit or a chest there shows on the rock.
 */
export interface Mountains extends ChunkedPart {
  /** The tiles whose crags may come or go when these change, or `null` if there is no rock near. */
  readonly spread: (map: IsoMap, changed: TileRect) => TileRect | null;
}

/** The share of tiles that may have one. */
const DENSITY = 0.06;
/** A crag has only its own terrain, with nothing built on it, within up to this many tiles. */
const MAX_RADIUS = 4;
/** Its top covers the ground this many radii behind it, which must be free too. */
const TALL = 1.5;
/** No tile further than this from a crag has a say in it. */
const REACH = TALL * MAX_RADIUS + 1;
/** Its width, in tile widths, for each tile of that radius. */
const SPAN = 2;
/** Crags shrink away as a tile narrows from the second of these widths, in pixels, to the first. */
const [GONE_PIXELS, WHOLE_PIXELS] = [2, 3];

export function createMountains(
  size: MapSize,
  looks: readonly Look[],
  gallery: Gallery,
  shared: Shared,
): Mountains {
  const densities = looks.map((look) => (gallery.hasCrags(look) ? DENSITY : 0));
  const cache = createChunkCache<Figure[]>(() => {});
  const painter = createBatchPainter(shared, 'page');
  const pass = { state: depthState({ hides: false }), alphas: [0, 1] } as const;
  const batches: Batch[] = [];

  function stand(map: IsoMap, place: SceneryPlace): Figure[] {
    const { terrain, height, variant } = place;
    const chance = (digits: number): number => (variant * 10 ** digits) % 1;
    // The higher the ground, the larger its crags and the closer they stand.
    const altitude = height - map.terrainTypes[terrain].height;
    if (chance(1) > 0.85 + 0.2 * altitude) return [];
    const room = roomAt(map, place);
    const radius = Math.min(room, Math.max(2.2 + 0.7 * altitude + 2 * (chance(2) - 0.5), 1));
    if (radius < 0.6) return [];
    const look = looks[terrain];
    const { low, high } = gallery.crags(look);
    const snowLine = look.style.peak?.height ?? map.terrainTypes[terrain].height + 1;
    const choices = height + 0.5 * chance(3) > snowLine ? high : low;
    const picture = choices[Math.floor(variant * choices.length)];
    // With a light of its own it is painted before it is explored, as the ground is.
    return [standFigure(picture, place, height, 1, 1, { scale: SPAN * radius })];
  }
  const build = (map: IsoMap, chunk: Chunk): Figure[] =>
    placeScenery(map, chunk, densities).flatMap((it) => stand(map, it));

  return {
    spread(map, { x, y, width, height }) {
      const whole = {
        x: Math.floor(x),
        y: Math.floor(y),
        width: Math.ceil(width) + 1,
        height: Math.ceil(height) + 1,
      };
      const near = clipRect(map, growRect(whole, REACH));
      const hasRock = near && findInRect(map, near, (index) => densities[map.terrain[index]] > 0);
      return hasRock ? growRect(whole, REACH + TALL * MAX_RADIUS) : null;
    },
    invalidate: (rects) =>
      cache.invalidate(rects.map((it) => clipRect(size, growRect(it, REACH)) as TileRect)),
    draw(renderer, map, camera) {
      const tilePixels = camera.projection.tileWidth * camera.zoom;
      if (tilePixels <= GONE_PIXELS || !densities.some(Boolean)) return;
      const margin = 0.7 * SPAN * MAX_RADIUS * tilePixels;
      const view = viewportEdges(camera);
      const figures = cache
        .get(chunksInView(map, camera, { margin, cells: chunkCells(camera) }), (chunk) =>
          build(map, chunk),
        )
        .flatMap((it) => it.filter((figure) => isInView(figure, view)))
        .sort((a, b) => a.x + a.y - b.x - b.y);
      const scale = Math.min((tilePixels - GONE_PIXELS) / (WHOLE_PIXELS - GONE_PIXELS), 1);
      painter.draw(renderer, fillBatches(batches, figures), { ...pass, scale });
    },
    destroy() {
      destroyBatches(batches);
      for (const owned of [cache, painter]) owned.destroy();
    },
  };
}

/** The greatest radius round a place that is free and of its terrain. */
function roomAt({ width, height, terrain, blocked }: IsoMap, place: SceneryPlace): number {
  const [x, y] = [Math.round(place.x), Math.round(place.y)];
  const isFree = (dx: number, dy: number): boolean => {
    const index = (y + dy) * width + x + dx;
    return terrain[index] === place.terrain && !blocked[index];
  };
  let room = Math.min(MAX_RADIUS, (x - 1) / TALL, (y - 1) / TALL, width - 1 - x, height - 1 - y);
  for (let ring = 1; ring <= room; ring++) {
    for (let along = -ring; along <= ring; along++) {
      const isRingFree =
        isFree(along, -ring) && isFree(along, ring) && isFree(-ring, along) && isFree(ring, along);
      if (!isRingFree) room = ring - 1;
    }
  }
  for (let back = 1; back <= TALL * room; back++) {
    const isBackFree = isFree(-back, -back) && isFree(-back - 1, -back) && isFree(-back, -back - 1);
    if (!isBackFree) room = (back - 1) / TALL;
  }
  return room;
}
