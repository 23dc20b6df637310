import type { Image } from '@x/core';
import type { Fog } from '../fog/model';
import type { Tile } from '../map/model';
import type { Color, Theme } from './theme';

/** A line through tiles. A result of `findPath` is one as it stands. */
export interface Route {
  readonly tiles: readonly Tile[];
  /** The theme's `route` by default. */
  readonly color?: Color;
}

/** A sign on a tile, or between tiles. */
export interface Marker extends Tile {
  /** The theme's `marker` by default. */
  readonly color?: Color;
  /** `pin` by default. A `tile` marker outlines the tile's top, as for a selection. */
  readonly shape?: 'pin' | 'dot' | 'tile';
}

/** What a picture shows besides the map, and in which colours. */
export interface SceneOptions {
  /** Dims what is out of sight, and leaves out all that is on unexplored tiles. */
  readonly fog?: Fog;
  readonly routes?: readonly Route[];
  readonly markers?: readonly Marker[];
  /** Replaces parts of `defaultTheme`. */
  readonly theme?: Partial<Theme>;
}

export interface RenderOptions extends SceneOptions {
  /** An image of the right size to draw into and return, such as a canvas's `ImageData`. */
  readonly out?: Image;
}
