import { defineVerb } from '../command/verb';
import { readSource } from './read';
import { TILED_OPTIONS } from './tiled-options';
import { WRITE_OPTIONS, writeMap } from './write';

export default defineVerb({
  summary: 'Convert .isomap, .tmj or .tmx to .isomap, or to .tmj with its tileset image',
  operands: ['IN'],
  options: { ...WRITE_OPTIONS, ...TILED_OPTIONS },
  examples: [
    'iso-map convert world.isomap -o world.tmj',
    'iso-map convert level.tmx -o level.isomap --mapping terrain.json --skip-layer Roofs',
  ],
  run: ([file], options) => writeMap(options, () => readSource(file, options)),
});
