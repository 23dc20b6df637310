import {
  type Building,
  brightnessAt,
  type Chest,
  depthOrder,
  type Stronghold,
  type Tile,
  type TileRect,
} from '@x/iso-map';
import type { Gallery } from '../art/gallery';
import type { MapSprite } from '../options';
import type { FullScene } from '../scene';
import type { Settings } from '../settings';
import type { Visitor } from '../structures/buildings';
import { createStructureLister } from '../structures/structures';
import { type Figure, isInView, standFigure, viewportEdges } from './figure';
import { nearestTile } from './places';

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

const VISIBLE = 255;

/** Lists all that stands in view and is not lost in the fog, from back to front. */
export function createThingLister(
  gallery: Gallery,
  { theme, footingOn }: Settings,
): (scene: FullScene, visitors?: readonly Visitor[]) => Thing[] {
  const listStructures = createStructureLister(gallery, theme.exploredBrightness);
  return (scene, visitors = []) => {
    const { map, camera, fog, sprites } = scene;
    const { tileWidth } = camera.projection;
    const view = viewportEdges(camera);
    const footing = footingOn(map);
    const things = listStructures(scene, visitors.length ? [...sprites, ...visitors] : sprites);
    for (const sprite of sprites) {
      const base = { x: sprite.x, y: sprite.y };
      if (fog && brightnessAt(fog, nearestTile(map, base)) !== VISIBLE) continue;
      const pose = { flip: sprite.flip, tint: sprite.tint, alpha: sprite.alpha };
      const figure = standFigure(sprite, base, footing(base.x, base.y), 1, tileWidth, pose);
      if (isInView(figure, view)) things.push({ kind: 'sprite', thing: sprite, base, figure });
    }
    const order = depthOrder(things.map(({ base }) => base));
    return things.map((_, i) => things[order[i]]);
  };
}
