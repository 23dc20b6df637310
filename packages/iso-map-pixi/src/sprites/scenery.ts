import {
  type Chunk,
  chunksInView,
  heightAt,
  type IsoMap,
  type Projection,
  placeScenery,
  type SceneryPlace,
} from '@x/iso-map';
import { hashPlace } from '@x/iso-map/internal';
import type { Box } from '../gpu/box';
import { chunkCells, createChunkCache } from '../gpu/chunk-cache';
import type { ChunkedPart, Shared } from '../gpu/part';
import { watchForUpdates } from '../gpu/source';
import { depthState } from '../gpu/state';
import { Blocked } from '../ground/underlay';
import type { Picture } from '../options';
import type { Scattering } from '../settings';
import { type Batch, destroyBatches, fillBatches } from './batches';
import { type Figure, standFigure } from './figure';
import { createBatchPainter } from './painter';

/** Scenery shrinks away as a tile narrows from the second of these widths, in pixels, to the first. */
const [GONE_PIXELS, WHOLE_PIXELS] = [8, 12];
/** On narrower tiles, soft edges and shadows are too small to be worth a second pass. */
const SOFT_PIXELS = 24;
/** Pixels of more alpha than this hide what is behind them. */
const SOLID = 0.5;
/** Each is from 1 - this to 1 + this of its picture's size, and up to this much darker. */
const VARIETY = 0.18;
const THICKET = { spacing: 15, radius: 3, strays: 0.08 };

export interface Scenery extends ChunkedPart {
  /** The box round a place on screen that holds whatever may stand on it. */
  readonly extent: (projection: Projection) => Box;
  /** Whether the game has given one of its pictures new pixels since this was last asked. */
  readonly wasUpdated: () => boolean;
}

/** Paints trees and rocks on a page, where the depth buffer orders them. `scatterings` is by terrain, and the map is an underlay's. */
export function createScenery(
  scatterings: readonly (Scattering | undefined)[],
  obstacles: readonly Picture[],
  shared: Shared,
): Scenery {
  const batches = createChunkCache<Batch[]>(destroyBatches);
  let builtFor = 0;
  let reach: Box;
  const densities = scatterings.map((scattering) => scattering?.density ?? 0);
  const pictures = scatterings
    .flatMap((scattering) => scattering?.pictures ?? [])
    .concat(obstacles);
  const sources = [...new Set(pictures.map(({ texture }) => texture.source))];
  const painter = createBatchPainter(shared, 'page');
  const updates = watchForUpdates(sources);
  const [solid, soft] = [depthState({ hides: true }), depthState({ hides: false })];

  function stand(place: SceneryPlace): Figure {
    const choices = scatterings[place.terrain]?.pictures ?? [];
    // The digits of the variant serve as further chances.
    const chance = (digits: number): number => (place.variant * 10 ** digits) % 1;
    const picture = choices[Math.floor(place.variant * choices.length)];
    const scale = 1 + VARIETY * (2 * chance(2) - 1);
    const tint = 0x010101 * Math.round(0xff * (1 - VARIETY * chance(4)));
    return standFigure(picture, place, place.height, 0, builtFor, { scale, tint });
  }

  /** One terrain's have few textures between them, which makes for a quicker program. */
  function build(map: IsoMap, chunk: Chunk): Batch[] {
    const places = placeScenery(map, chunk, densities).filter(
      (it) => !scatterings[it.terrain]?.isClumped || isInThicket(it),
    );
    const groups = [...new Set(places.map(({ terrain }) => terrain))].map((terrain) =>
      places.filter((it) => it.terrain === terrain).map(stand),
    );
    return [...groups, standObstacles(map, chunk)].flatMap((figures) => fillBatches([], figures));
  }

  function standObstacles(map: IsoMap, { x: left, y: top, width, height }: Chunk): Figure[] {
    const figures: Figure[] = [];
    for (let y = top; y < top + height && obstacles.length; y++) {
      for (let x = left; x < left + width; x++) {
        if (map.blocked[y * map.width + x] !== Blocked.Bare) continue;
        const picture = obstacles[hashPlace(x, y) % obstacles.length];
        figures.push(standFigure(picture, { x, y }, heightAt(map, { x, y }), 0, builtFor, {}));
      }
    }
    return figures;
  }

  /** Pictures with no span keep their size on screen, so all depends on the tiles' width. */
  function extent({ tileWidth }: Projection): Box {
    if (tileWidth === builtFor) return reach;
    batches.destroy();
    builtFor = tileWidth;
    reach = extentOf(pictures, tileWidth);
    return reach;
  }

  return {
    extent,
    wasUpdated: updates.wasUpdated,
    invalidate: (rects) => batches.invalidate(rects),
    draw(renderer, map, camera) {
      const { tileWidth } = camera.projection;
      const tilePixels = tileWidth * camera.zoom;
      if (tilePixels <= GONE_PIXELS || pictures.length === 0) return;
      const margin =
        Math.max(...Object.values(extent(camera.projection)).map(Math.abs)) * camera.zoom;
      const inView = batches
        .get(chunksInView(map, camera, { margin, cells: chunkCells(camera) }), (chunk) =>
          build(map, chunk),
        )
        .flat();
      const scale = Math.min((tilePixels - GONE_PIXELS) / (WHOLE_PIXELS - GONE_PIXELS), 1);
      painter.draw(renderer, inView, { state: solid, alphas: [SOLID, 1], scale });
      if (tilePixels >= SOFT_PIXELS)
        painter.draw(renderer, inView, { state: soft, alphas: [0, SOLID] });
    },
    destroy() {
      for (const owned of [batches, painter, updates]) owned.destroy();
    },
  };
}

/** Some squares of the map have a thicket round a tile of theirs. A few strays stand between. */
function isInThicket({ x, y, variant }: SceneryPlace): boolean {
  const hash = hashPlace(Math.floor(x / THICKET.spacing), Math.floor(y / THICKET.spacing));
  const free = THICKET.spacing - 2 * THICKET.radius;
  const from = (at: number, chance: number): number =>
    (at % THICKET.spacing) - THICKET.radius - (chance % free);
  const isInside =
    hash % 3 > 0 && Math.hypot(from(x, hash >>> 4), from(y, hash >>> 12)) < THICKET.radius;
  return isInside || (variant * 1000) % 1 < THICKET.strays;
}

function extentOf(pictures: readonly Picture[], tileWidth: number): Box {
  const pose = { scale: 1 + VARIETY };
  const figures = pictures.map((it) => standFigure(it, { x: 0, y: 0 }, 0, 0, tileWidth, pose));
  const edges = (edge: keyof Box): number[] => [
    0,
    ...figures.map((it) => (it[edge] * tileWidth) / 2),
  ];
  return {
    left: Math.min(...edges('left')),
    top: Math.min(...edges('top')),
    right: Math.max(...edges('right')),
    bottom: Math.max(...edges('bottom')),
  };
}
