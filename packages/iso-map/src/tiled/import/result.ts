import type { IsoMap, Tile } from '../../map/model';

export interface TiledImport {
  readonly map: IsoMap;
  /** Tiled's cell for the map's tile (0, 0). Only an infinite map has any other than (0, 0). */
  readonly origin: Tile;
  /** The layers that gave the map nothing, from the bottom up. */
  readonly unusedLayers: readonly UnusedLayer[];
  readonly unusedObjects: readonly UnusedObject[];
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
  /** A `duplicate` is a second castle, or a second chest on a tile. */
  readonly reason: 'unknown-class' | 'off-map' | 'duplicate' | 'missing-template' | 'skipped-layer';
}
