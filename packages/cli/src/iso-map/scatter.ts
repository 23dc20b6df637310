import { scatterChests, scatterStrongholds } from '@x/iso-map';
import { UsageError } from '../command/errors';
import { flag, number, required, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { readSource, type Source } from './read';
import { TILED_OPTIONS } from './tiled-options';
import { WRITE_OPTIONS, writeMap } from './write';

export default defineVerb({
  summary: 'Add chests and strongholds to any map, where they can be walked to',
  operands: ['IN'],
  options: {
    seed: required(text('SEED', 'Any number or text. The same seed gives the same places')),
    chests: number('COUNT', 'How many chests to add'),
    strongholds: number('COUNT', 'How many strongholds to add'),
    size: number('TILES', "The side of a stronghold's square (default: 11)"),
    spacing: number('TILES', 'The least distance between two strongholds (default: 30)'),
    boats: flag('Put them on islands too'),
    ...WRITE_OPTIONS,
    ...TILED_OPTIONS,
  },
  examples: [
    'iso-map scatter level.tmx --seed 1 --chests 20 -o level.isomap',
    'iso-map scatter saved.isogame --seed 1 --chests 20 -o richer.isogame',
    'iso-map scatter level.tmx --seed 1 --strongholds 2 --size 3 --spacing 10 -o held.tmx',
  ],
  run([file], options) {
    const { seed, chests, strongholds, size, spacing, boats } = options;
    if ((chests ?? strongholds) === undefined) {
      throw new UsageError('--chests or --strongholds is missing');
    }
    if (strongholds === undefined && (size ?? spacing) !== undefined) {
      throw new UsageError('--size and --spacing need --strongholds');
    }
    const scatter = async (isTiled: boolean): Promise<Source> => {
      const source = await readSource(file, options, { keepsAll: isTiled });
      // Strongholds go first, as each needs a whole square that is free.
      const held = withFlag('--strongholds', () =>
        scatterStrongholds(source.map, { seed, boats, size, spacing, count: strongholds ?? 0 }),
      );
      const map = withFlag('--chests', () =>
        scatterChests(held, { seed, boats, count: chests ?? 0 }),
      );
      return { ...source, map };
    };
    return writeMap(options, scatter, { onlyAdds: true });
  },
});

/** The library calls both numbers `count`. */
function withFlag<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError
      ? new UsageError(error.message.replace(/^count/, name))
      : error;
  }
}
