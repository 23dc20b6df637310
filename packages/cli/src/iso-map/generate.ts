import { generateMap, MAX_MAP_SIDE } from '@x/iso-map';
import { flag, number, required, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { progress } from '../terminal/progress';
import { WRITE_OPTIONS, writeMap } from './write';

/** Generating and saving this many tiles takes about a second. */
const LONG_WORK_TILES = 14e6;

export default defineVerb({
  summary: 'Generate a map from a seed',
  operands: [],
  options: {
    seed: required(text('SEED', 'Any number or text. The same seed gives the same map')),
    width: number('TILES', 'From 250 to 1000 (default: 1000)'),
    height: number('TILES', 'From 250 to 1000 (default: 1000)'),
    'any-size': flag(`Allow smaller sides, and larger ones up to ${MAX_MAP_SIDE}`),
    ...WRITE_OPTIONS,
  },
  examples: [
    'iso-map generate --seed 42 -o world.isomap',
    'iso-map generate --seed Redania --width 400 --height 250 -o small.tmj',
  ],
  run: (_, { seed, width, height, ...options }) =>
    writeMap(options, () => {
      progress('Generating the map', (width ?? 1000) * (height ?? 1000) > LONG_WORK_TILES);
      const bounds = options['any-size'] ? { minSide: 1, maxSide: MAX_MAP_SIDE } : {};
      return generateMap({ seed, width, height, ...bounds });
    }),
});
