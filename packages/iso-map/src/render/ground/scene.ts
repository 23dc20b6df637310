import type { Ground } from '../../view/ground';
import type { Lens } from '../../view/lens';
import type { Pixel } from '../color';
import type { LightMap } from './light';
import type { Palette } from './palette';

/** All that decides the colour of the ground in a frame. */
export interface Scene {
  readonly ground: Ground;
  readonly lens: Lens;
  readonly palette: Palette;
  readonly light: LightMap;
  readonly background: Pixel;
}
