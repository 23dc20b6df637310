import { type ByteInput, createWriter, finishWriter, writeU32 } from '@x/core';
import { checkObject, readOptions } from '@x/core/internal';
import { crc32 } from '../../compression/checksums';
import { expectGame, type Game, NOTHING_DERIVED } from '../../game/model';
import { checkFields, refresh } from '../../game/refresh';
import { type GameRules, readRules } from '../../game/rules';
import { fingerprint } from '../../patch/fingerprint';
import { splitMap } from '../../patch/parts';
import { isSameJson } from '../../patch/revision';
import { asFormatError } from '../../units/roster/check';
import { withDefaultNumbers } from '../../units/roster/numbers';
import { mergeGroups } from './merge-groups';
import { decodeGame, encodeGame, type GameParts, writeParts } from './parts-save';

/**
 * A whole game as one save file. Loading it and playing on gives the same bytes as never stopping.
 * @example
 * ```ts
 * import { createGame } from '@x/iso-map';
 * import { loadGame, saveGame } from '@x/iso-map/save';
 *
 * const file = saveGame(createGame({ map, data: { gold: 120 } }));
 * console.log(loadGame<{ gold: number }>(file).data.gold);
 * ```
 */
export function saveGame(game: Game): Uint8Array<ArrayBuffer> {
  return encodeGame(partsOf(game));
}

export interface LoadGameOptions extends Partial<GameRules> {
  /**
   * As for `createGame`. Every unit gets the default of each number that the save lacks.
   * @defaultValue Those that were saved.
   */
  readonly numbers?: Readonly<Record<string, number>>;
}

/**
 * The game that `saveGame` saved, or a `FormatError`. A file of `encodeGame` or `encodeMap` opens
 * too, with its groups of units in one roster. The options replace the rules that were saved, and
 * `Data` is the type that you saved, which is not checked.
 * @example
 * ```ts
 * import { loadGame } from '@x/iso-map/save';
 *
 * const game = loadGame<{ gold: number }>(bytes);
 * ```
 */
export function loadGame<Data = unknown>(bytes: ByteInput, options?: LoadGameOptions): Game<Data> {
  const { map, fogs, units: groups, data, play } = decodeGame<Data>(bytes);
  const { units, moves } =
    play && groups.all ? { units: groups.all, moves: {} } : mergeGroups(groups, options?.moves);
  const saved = play?.rules ?? asFormatError('units', () => readRules({ moves }));
  const { numbers, ...given } = readOptions(options, { ...saved, numbers: {} });
  checkObject('moves', given.moves);
  const game: Game<Data> = {
    map,
    units: withDefaultNumbers(units, numbers),
    // Allies share one fog again.
    fogs: Object.fromEntries(
      Object.entries(fogs).map(([side, fog], _, all) => [
        side,
        all.find(([, it]) => isSameJson(it, fog))?.[1] ?? fog,
      ]),
    ),
    tick: play?.tick ?? 0,
    remainder: play?.remainder ?? 0,
    rules: readRules({ ...given, moves: { ...saved.moves, ...given.moves } }),
    data,
    memories: play?.memories ?? {},
    derived: NOTHING_DERIVED,
  };
  // The pathfinders are made now, and not in the first frame. All that was saved stays as it was.
  const { pathfinders } = asFormatError('units', () => refresh(game)).derived;
  return { ...game, derived: { ...NOTHING_DERIVED, pathfinders } };
}

/**
 * 32 bits that differ, but for a chance in billions, between two games that would play on differently.
 * Peers in lockstep compare them at the same tick. It leaves out `remainder`, which follows the frames.
 * @example
 * ```ts
 * import { createGame } from '@x/iso-map';
 * import { checksumGame } from '@x/iso-map/save';
 *
 * const game = createGame({ map });
 * console.log(game.tick, checksumGame(game));
 * ```
 */
export function checksumGame(game: Game): number {
  expectGame(game);
  const current = refresh({ ...game, remainder: 0 });
  const body = createWriter();
  writeU32(body, fingerprint(splitMap(current.map)), 'the fingerprint');
  writeParts(body, partsOf(current));
  return crc32(finishWriter(body));
}

function partsOf(game: Game): GameParts {
  expectGame(game);
  checkFields(game);
  const { map, fogs, units, data, tick, remainder, rules, memories } = game;
  return { map, fogs, units: { all: units }, data, play: { tick, remainder, rules, memories } };
}
