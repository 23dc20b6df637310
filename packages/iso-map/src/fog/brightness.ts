import { checkInteger, readOptions } from '@x/core/internal';
import { LAST_BIT } from '../map/bits';
import type { Tile } from '../map/model';
import { tileUnder } from '../map/tiles';
import { expectFog } from './arguments';
import { wordAt } from './chunks';
import type { Fog } from './model';

/** Never seen; seen before; in sight now. */
export type FogState = 'unexplored' | 'explored' | 'visible';

/** A byte for each state of the fog. */
export type Brightness = Readonly<Record<FogState, number>>;

export const defaultBrightness = { unexplored: 0, explored: 115, visible: 255 } as const;

/** Whether a tile, or the tile under a position, is unexplored, explored or visible. */
export function fogStateAt(fog: Fog, tile: Tile): FogState {
  expectFog(fog);
  const { x, y } = tileUnder(fog, tile);
  if (isVisibleAt(fog, x, y)) return 'visible';
  return isExploredAt(fog, x, y) ? 'explored' : 'unexplored';
}

/** Whether a whole tile of the map is in sight. Nothing is checked. */
export function isVisibleAt(fog: Fog, x: number, y: number): boolean {
  return ((wordAt(fog.visibleChunks, x, y) >> (x & LAST_BIT)) & 1) === 1;
}

/** Whether a whole tile of the map is in sight or ever was. Nothing is checked. */
export function isExploredAt(fog: Fog, x: number, y: number): boolean {
  return ((wordAt(fog.exploredChunks, x, y) >> (x & LAST_BIT)) & 1) === 1;
}

/** The state of the tile at this bit of the two words. */
export function stateOf(explored: number, visible: number, bit: number): FogState {
  if ((visible >> bit) & 1) return 'visible';
  return (explored >> bit) & 1 ? 'explored' : 'unexplored';
}

/**
 * How brightly to draw a tile, or the tile under a position: 0 if unexplored, 115 if explored and
 * 255 if visible.
 *
 * @example
 * ```ts
 * import { brightnessAt } from '@x/iso-map';
 *
 * const isInSight = brightnessAt(fog, { x: 5, y: 5 }) === 255;
 * ```
 */
export function brightnessAt(fog: Fog, tile: Tile): 0 | 115 | 255;
/** How brightly to draw the tile, by a game's own levels. */
export function brightnessAt(fog: Fog, tile: Tile, brightness?: Partial<Brightness>): number;
export function brightnessAt(fog: Fog, tile: Tile, brightness?: Partial<Brightness>): number {
  const levels = brightness === undefined ? defaultBrightness : readBrightness(brightness);
  const state = fogStateAt(fog, tile);
  // Three fixed names are read faster than one that varies.
  if (state === 'visible') return levels.visible;
  return state === 'explored' ? levels.explored : levels.unexplored;
}

export function readBrightness(brightness: Partial<Brightness> | undefined): Brightness {
  const levels = readOptions(brightness, defaultBrightness, 'brightness');
  checkInteger('brightness.unexplored', levels.unexplored, 0, 255);
  checkInteger('brightness.explored', levels.explored, 0, 255);
  checkInteger('brightness.visible', levels.visible, 0, 255);
  return levels;
}
