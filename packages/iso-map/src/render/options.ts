import type { Image } from '@x/core';
import type { Fog } from '../fog/model';
import type { Tile } from '../map/model';
import type { Route } from '../theme/route';
import type { Color, Theme } from '../theme/theme';

/** A sign on a tile, or between tiles. */
export interface Marker extends Tile {
  /**
   * The sign's colour.
   * @defaultValue The theme's `marker`.
   */
  readonly color?: Color;
  /**
   * A `tile` marker outlines the tile, as for a selection.
   * @defaultValue `'pin'`
   */
  readonly shape?: 'pin' | 'dot' | 'tile';
}

/** What a picture shows besides the map, and in which colours. */
export interface SceneOptions {
  /**
   * Dims what is out of sight, and leaves out all that is on unexplored tiles.
   * @defaultValue No fog: every tile is in sight.
   */
  readonly fog?: Fog;
  /**
   * Lines, which pass over hills and under buildings.
   * @defaultValue None.
   */
  readonly routes?: readonly Route[];
  /**
   * Signs, which are drawn over all else.
   * @defaultValue None.
   */
  readonly markers?: readonly Marker[];
  /**
   * Replaces parts of `defaultTheme`.
   * @defaultValue `defaultTheme`
   */
  readonly theme?: Partial<Theme>;
}

export interface RenderOptions extends SceneOptions {
  /**
   * An image of the right size to draw into and return, such as a canvas's `ImageData`.
   * @defaultValue A new image.
   */
  readonly out?: Image;
}

export const RENDER_DEFAULTS = {
  fog: undefined,
  routes: undefined,
  markers: undefined,
  theme: undefined,
  out: undefined,
};
