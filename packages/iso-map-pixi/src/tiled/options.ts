import { checkObject, readOptions, refuseArgument } from '@x/core/internal';
import type { IsoMap, Projection } from '@x/iso-map';
import type { ArtObject, TiledArt } from '@x/iso-map/tiled';
import type { Texture } from 'pixi.js';
import type { Art } from '../options';
import type { FullScene } from '../scene';
import type { Figure } from '../sprites/figure';
import { listPictured } from './shown';
import { listStandIns } from './stand-ins';

/** A Tiled map's art with its pictures, as `loadTiled` gives them. */
export interface TiledPictures {
  readonly art: TiledArt;
  /** A texture for each path in `art.images`. */
  readonly images: Readonly<Record<string, Texture>>;
}

/** Tiles that take the place of our ground: a designer's, or a sheet of diamonds. */
export interface Tiles {
  readonly picturesFor: (projection: Projection) => TiledPictures;
  /** The objects that stand in for our pictures. */
  readonly pictured: ReadonlyMap<string, ArtObject>;
  /** By the key of a thing that is not ours to draw: the figure to pick it by, if it has one. */
  readonly standIns: ReadonlyMap<string, Figure | null>;
  /** Throws unless they can show this map. */
  readonly check: (map: IsoMap) => void;
}

export function readTiled(given: TiledPictures, first: IsoMap, own: Art = {}): Tiles {
  const { art, images } = readOptions(given, { art: undefined, images: undefined }, 'tiled');
  if (!art?.layers) refuseArgument('tiled.art', 'the art of a result of importTiled', art);
  if (art.orientation === 'orthogonal') {
    throw new RangeError(
      'tiled.art must be of an isometric or staggered map, but is orthogonal. Leave tiled out to draw it in our art',
    );
  }
  checkObject('tiled.images', images);
  for (const path of art.images) {
    const texture = images[path];
    if (texture?.isTexture && !texture.destroyed) continue;
    refuseArgument(`tiled.images[${JSON.stringify(path)}]`, 'a loaded PixiJS texture', texture);
  }
  const check = ({ width, height }: IsoMap): void => {
    if (width === art.width && height === art.height) return;
    const sizes = `${art.width} × ${art.height} like tiled.art, but is ${width} × ${height}`;
    throw new RangeError(`map must be ${sizes}`);
  };
  check(first);
  const pictures = { art, images };
  const pictured = listPictured(art);
  const standIns = listStandIns(pictures, pictured, own);
  return { picturesFor: () => pictures, pictured, standIns, check };
}

/** Tiles are drawn flat, as in Tiled, so nothing may be lifted off them. */
export function flatten(scene: FullScene, tiles: Tiles | undefined): FullScene {
  if (!tiles) return scene;
  const { map, camera } = scene;
  tiles.check(map);
  return { ...scene, camera: { ...camera, projection: { ...camera.projection, lift: 0 } } };
}
