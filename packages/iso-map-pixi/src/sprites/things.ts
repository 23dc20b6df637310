import {
  type Building,
  brightnessAt,
  type Camera,
  type Chest,
  depthOrder,
  groundHeight,
  type IsoMap,
  type Stronghold,
  type Tile,
  type TileRect,
} from '@x/iso-map';
import { castlesOf, middleOf, squareAround } from '@x/iso-map/internal';
import type { Gallery } from '../art/gallery';
import type { MapSprite, Picture } from '../options';
import type { FullScene } from '../scene';
import { type Figure, isInView, type Pose, standFigure, viewportEdges } from './figure';
import { brightestOf, nearestTile, onMap } from './places';

/** What is under a point, and the tile that it stands on. For a footprint, that is its middle. */
export type Picked<Sprite extends MapSprite = MapSprite> = { readonly tile: Tile } & (
  | { readonly kind: 'ground'; readonly thing: Tile }
  | { readonly kind: 'sprite'; readonly thing: Sprite }
  | { readonly kind: 'building'; readonly thing: Building }
  | { readonly kind: 'chest'; readonly thing: Chest }
  | { readonly kind: 'castle'; readonly thing: Tile }
  | { readonly kind: 'stronghold'; readonly thing: Stronghold }
);

/** Something that is drawn in this frame. */
export interface Thing {
  /** A building site is drawn, but a click goes through it. */
  readonly kind: Exclude<Picked['kind'], 'ground'> | 'site';
  readonly thing: Tile;
  readonly base: Tile | TileRect;
  readonly figure: Figure;
}

const CASTLE_SIDE = 5;
const MAX_STRONGHOLD_SIDE = 7;
/** Chests, castles and strongholds stop shrinking at these widths of a tile, to stay easy to find. */
const LEAST_TILE_PIXELS = { chest: 10, landmark: 6 };
const SITE_ALPHA = 0.65;
const VISIBLE = 255;

/** Lists all that stands in view and is not lost in the fog, from back to front. */
export function createThingLister(
  gallery: Gallery,
  exploredBrightness: number,
): (scene: FullScene) => Thing[] {
  // What the map itself holds is stood up once, and not in every frame.
  let stood: { map: IsoMap; tileWidth: number; zoom: number; things: Thing[] } | undefined;
  return ({ map, camera, fog, sprites, site }) => {
    const { tileWidth } = camera.projection;
    const zoom = Math.min(camera.zoom, LEAST_TILE_PIXELS.chest / tileWidth);
    if (stood?.map !== map || stood.tileWidth !== tileWidth || stood.zoom !== zoom) {
      stood = { map, tileWidth, zoom, things: standMapThings(map, camera, gallery) };
    }
    const view = viewportEdges(camera);
    const things: Thing[] = [];
    for (const thing of stood.things) {
      if (!isInView(thing.figure, view)) continue;
      // What stays in one place is remembered where the fog has come back.
      const brightness = fog ? brightestOf(fog, thing.base) : VISIBLE;
      if (brightness === VISIBLE) things.push(thing);
      else if (brightness > 0) {
        things.push({ ...thing, figure: { ...thing.figure, light: exploredBrightness / VISIBLE } });
      }
    }
    for (const sprite of sprites) {
      const base = { x: sprite.x, y: sprite.y };
      if (fog && brightnessAt(fog, nearestTile(map, base)) !== VISIBLE) continue;
      const pose = { flip: sprite.flip, tint: sprite.tint, alpha: sprite.alpha };
      const figure = standFigure(sprite, base, groundHeight(map, base), 1, tileWidth, pose);
      if (isInView(figure, view)) things.push({ kind: 'sprite', thing: sprite, base, figure });
    }
    if (site) {
      const { building } = site;
      const figure = standOn(map, building, gallery.building(building), tileWidth, {
        alpha: SITE_ALPHA,
      });
      things.push({ kind: 'site', thing: building, base: building, figure });
    }
    const order = depthOrder(things.map(({ base }) => base));
    return things.map((_, i) => things[order[i]]);
  };
}

function standMapThings(
  map: IsoMap,
  { zoom, projection: { tileWidth } }: Camera,
  gallery: Gallery,
): Thing[] {
  const enlarged = (least: number): Pose => ({ scale: Math.max(least / (tileWidth * zoom), 1) });
  function landmark(kind: 'castle' | 'stronghold', thing: Tile, side: number): Thing {
    const base = squareAround(thing, side);
    const pose = enlarged(LEAST_TILE_PIXELS.landmark);
    return {
      kind,
      thing,
      base,
      figure: standOn(map, base, gallery.landmark(kind, side), tileWidth, pose),
    };
  }
  return [
    ...castlesOf(map).map((castle) => landmark('castle', castle, CASTLE_SIDE)),
    ...map.strongholds.map((it) =>
      landmark('stronghold', it, Math.min(it.size, MAX_STRONGHOLD_SIDE)),
    ),
    ...map.chests.map((thing): Thing => {
      const base = { x: thing.x, y: thing.y };
      const pose = enlarged(LEAST_TILE_PIXELS.chest);
      const figure = standFigure(
        gallery.chest(),
        base,
        groundHeight(map, base),
        1,
        tileWidth,
        pose,
      );
      return { kind: 'chest', thing, base, figure };
    }),
    ...map.buildings.map((thing): Thing => {
      const figure = standOn(map, thing, gallery.building(thing), tileWidth, {});
      return { kind: 'building', thing, base: thing, figure };
    }),
  ];
}

/** At the footprint's near corner, and at the height of its middle. */
function standOn(
  map: IsoMap,
  footprint: TileRect,
  picture: Picture,
  tileWidth: number,
  pose: Pose,
): Figure {
  const { x, y, width, height } = footprint;
  const corner = { x: x + width - 0.5, y: y + height - 0.5 };
  const elevation = groundHeight(map, onMap(map, middleOf(footprint)));
  return standFigure(picture, corner, elevation, 1, tileWidth, { ...pose, footprint });
}
