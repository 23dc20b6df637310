import type { Tile } from '../map/model';
import type { Color } from './theme';

/** A line through tiles. A result of `findPath` is one as it stands. */
export interface Route {
  readonly tiles: readonly Tile[];
  /**
   * The line's colour.
   * @defaultValue The theme's `route`.
   */
  readonly color?: Color;
}
