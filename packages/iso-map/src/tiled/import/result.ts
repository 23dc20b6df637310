import type { IsoMap, Tile } from '../../map/model';
import type { Point } from '../../view/projection';
import type { TiledArt } from '../art/model';
import type { Properties } from '../document/properties';
import type { TiledAssumption } from './assumptions';
import type { CellNumbering } from './stagger';

export interface TiledImport extends CellNumbering {
  readonly map: IsoMap;
  /** The map's custom properties. If it has any, they are `map.properties` too. */
  readonly properties: Properties;
  /** Every object of the layers that were not skipped, in the order of the file. */
  readonly objects: readonly TiledObject[];
  /** What the designer drew, for `createMapLayer`. */
  readonly art: TiledArt;
  /** All that the file and the options left open, and what was made of it. */
  readonly assumptions: readonly TiledAssumption[];
  /** The layers that hold something and gave the map nothing, from the bottom up. */
  readonly unusedLayers: readonly UnusedLayer[];
  readonly unusedObjects: readonly UnusedObject[];
  /** The keys of the `mapping` that named nothing in this map. */
  readonly unusedKeys: readonly string[];
}

/** Its `x` and `y` are the tile that it stands on, which may be off the map. */
export interface TiledObject extends Tile {
  readonly id: number;
  /** Its own, its template's or its tile's, or `''`. */
  readonly class: string;
  readonly name: string;
  /** The name of its layer. */
  readonly layer: string;
  readonly visible: boolean;
  /** The foot of its image or the middle of its shape. Whole numbers are the centers of tiles. */
  readonly position: Point;
  readonly shape:
    | 'point'
    | 'rectangle'
    | 'ellipse'
    | 'capsule'
    | 'polygon'
    | 'polyline'
    | 'text'
    | 'tile';
  /** The positions of a line's points, or of the corners of the ground that it covers. */
  readonly outline: readonly Point[];
  /** What a text says. */
  readonly text?: string;
  /** Its own, over its template's, over its tile's. */
  readonly properties: Properties;
}

export interface UnusedLayer {
  /** After the names of its groups, as in `Village/Roofs`. */
  readonly name: string;
  /** `tilelayer`, `objectgroup` or `imagelayer`. */
  readonly type: string;
}

export interface UnusedObject {
  readonly id: number;
  readonly name: string;
  readonly className: string;
  /** The name of its layer. */
  readonly layer: string;
  /** A `duplicate` is a second castle, a second chest on a tile, or a building over another. */
  readonly reason: 'unknown-class' | 'off-map' | 'duplicate' | 'missing-template' | 'skipped-layer';
}
