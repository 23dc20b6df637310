import {
  defaultGenerationRules,
  type GenerateWorldOptions,
  generateWorld,
  MAX_MAP_SIDE,
} from '@x/iso-map';
import * as v from 'valibot';
import { UsageError, withFile } from '../command/errors';
import { choice, flag, number, required, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { readJson } from '../files/json';
import { progress } from '../terminal/progress';
import { WRITE_OPTIONS, writeMap } from './write';

/** Generating and saving this many tiles takes about a second. */
const LONG_WORK_TILES = 14e6;
const MAX_RULES_BYTES = 1 << 20;

/** The library checks the rest, and names what is wrong. */
const rulesSchema = v.looseObject({ shares: v.optional(v.record(v.string(), v.number())) });

export default defineVerb({
  summary: 'Generate a map from a seed',
  operands: [],
  options: {
    seed: required(text('SEED', 'Any number or text. The same seed gives the same map')),
    width: number('TILES', 'Up to 1000, and best from 250 (default: 1000)'),
    height: number('TILES', 'Up to 1000, and best from 250 (default: 1000)'),
    'any-size': flag(`Allow sides up to ${MAX_MAP_SIDE}`),
    land: choice(['inland', 'continent', 'archipelago'], 'The kind of land (default: inland)'),
    water: number('SHARE', 'How much of the map is water, from 0 to 1 (default: by --land)'),
    rivers: number('COUNT', 'Up to 100, with bridges (default: 0)'),
    sides: number('COUNT', 'Fair starts for 2 to 8 sides (default: one castle)'),
    roads: flag('Join the castles and the strongholds by roads'),
    boats: flag('Put chests and strongholds on islands too, and leave the islands unjoined'),
    chests: number('COUNT', 'How many chests (default: 250)'),
    strongholds: number('COUNT', 'How many strongholds (default: 3)'),
    rules: text(
      'FILE',
      'JSON with any options of generateWorld, such as biomes. Flags override it',
    ),
    ...WRITE_OPTIONS,
  },
  examples: [
    'iso-map generate --seed 42 -o world.isomap',
    'iso-map generate --seed Redania --width 400 --height 250 -o small.tmj',
    'iso-map generate --seed 7 --land continent --rivers 6 --sides 4 --roads -o arena.isomap',
  ],
  run: (_, options) =>
    writeMap(options, () => {
      const { seed, width, height, land, water, rivers, sides, rules: file } = options;
      const rules = file ? readJson(file, MAX_RULES_BYTES, rulesSchema) : {};
      const flags = Object.entries({
        width,
        height,
        maxSide: options['any-size'] ? MAX_MAP_SIDE : undefined,
        land,
        shares: water === undefined ? undefined : { ...rules.shares, water },
        rivers,
        sides,
        roads: options.roads || undefined,
        boats: options.boats || undefined,
        chestCount: options.chests,
        strongholdCount: options.strongholds,
      }).filter(([, value]) => value !== undefined);
      const all: GenerateWorldOptions = { ...rules, ...Object.fromEntries(flags), seed };
      if (all.maxSide === undefined) expectUsualSize(all);
      progress('Generating the map', (all.width ?? 1000) * (all.height ?? 1000) > LONG_WORK_TILES);
      return { map: file ? withFile(file, () => generateWorld(all)) : generateWorld(all) };
    }),
});

function expectUsualSize({ width = 0, height = 0 }: GenerateWorldOptions): void {
  const { maxSide } = defaultGenerationRules;
  if (Math.max(width, height) > maxSide) {
    throw new UsageError(`A side over ${maxSide} needs --any-size`);
  }
}
