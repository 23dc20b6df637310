import { repeatable, text } from '../command/options';
import { COMMON_OPTIONS } from '../command/verb';

export const TILED_OPTIONS = {
  mapping: text('FILE', 'JSON that says what Tiled tiles, layers and tilesets are'),
  'skip-layer': repeatable(text('NAME', 'Leave out a Tiled layer')),
  strict: COMMON_OPTIONS.strict,
};

export interface TiledOptions {
  readonly mapping?: string;
  readonly 'skip-layer': readonly string[];
  readonly strict: boolean;
  /** In a verb that takes it, what is on an island is not cut off. */
  readonly boats?: boolean;
}
