import { generateMap } from '@x/iso-map';
import { number, required, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { progress } from '../terminal/progress';
import { WRITE_OPTIONS, writeMap } from './write';

/** Generating and saving this many tiles takes about a second. */
const LONG_WORK_TILES = 8e6;

export default defineVerb({
  summary: 'Generate a map from a seed',
  operands: [],
  options: {
    seed: required(text('SEED', 'Any number or text. The same seed gives the same map')),
    width: number('TILES', 'Up to 4096 (default: 1000)'),
    height: number('TILES', 'Up to 4096 (default: 1000)'),
    ...WRITE_OPTIONS,
  },
  examples: [
    'iso-map generate --seed 42 -o world.isomap',
    'iso-map generate --seed Redania --width 200 --height 120 -o small.tmj',
  ],
  run: (_, { seed, width, height, ...options }) =>
    writeMap(options, () => {
      progress('Generating the map', (width ?? 0) * (height ?? 0) > LONG_WORK_TILES);
      return generateMap({ seed, width, height });
    }),
});
