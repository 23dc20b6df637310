import type { HeightRange } from '@x/iso-map/tiled';
import { refuse, valued } from '../command/options';

export const HEIGHT_RANGE = valued(
  'LOW:HIGH',
  "The heights of black and white (default: the picture's own, or else the map's)",
  (text, name): HeightRange => {
    const [, low, high] = (/^(-?[\d.]+):(-?[\d.]+)$/.exec(text) ?? []).map(Number);
    return low < high ? { low, high } : refuse(name, 'two rising numbers, such as -1:12', text);
  },
);
