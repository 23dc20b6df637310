import { UsageError } from '../command/errors';
import { flag, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { readInput } from '../files/input';
import { HEIGHT_RANGE } from './height-range';
import { readSource } from './read';
import { TILED_OPTIONS } from './tiled-options';
import { WRITE_OPTIONS, writeMap } from './write';

/** The largest map in 16-bit RGBA, unpacked, with room to spare. */
const MAX_PNG_BYTES = 160 * 1024 * 1024;

export default defineVerb({
  summary: 'Convert .isomap, .tmj or .tmx to .isomap, or to .tmj with its tileset image',
  operands: ['IN'],
  options: {
    ...WRITE_OPTIONS,
    heights: text('FILE.png', 'Give the map the heights of this grey picture'),
    range: HEIGHT_RANGE,
    boats: flag('Do not warn of what cannot be walked to'),
    ...TILED_OPTIONS,
  },
  examples: [
    'iso-map convert world.isomap -o world.tmj',
    'iso-map convert level.tmx -o level.isomap --mapping terrain.json --skip-layer Roofs',
    'iso-map convert level.tmx --heights hills.png --range -1:12 -o level.isomap',
  ],
  run([file], options) {
    const { heights, range } = options;
    if (range && !heights) throw new UsageError('--range needs --heights');
    return writeMap(options, async () => {
      const source = await readSource(file, options);
      if (!heights) return source;
      const { importHeights } = await import('@x/iso-map/tiled');
      const map = readInput(heights, MAX_PNG_BYTES, (png) => importHeights(source.map, png, range));
      return { ...source, map };
    });
  },
});
