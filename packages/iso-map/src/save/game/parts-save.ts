import { type ByteInput, FormatError, finishWriter, type Writer, writeBytes } from '@x/core';
import { checkObject, readOptions } from '@x/core/internal';
import { expectFogOfSize } from '../../fog/arguments';
import type { Fog } from '../../fog/model';
import { expectArray, expectText } from '../../map/fields';
import type { IsoMap } from '../../map/model';
import { expectUnits } from '../../units/arguments';
import type { Units } from '../../units/model';
import { expectEnd, isOfKind, type SaveKind, seal, unseal } from '../envelope';
import { packFog, readFog } from '../fog-save';
import { decodeMap, MAP_SAVE, readMap, startWithMap } from '../map-save';
import { readJson, writeJson } from '../parts';
import { type Play, readPlay, writePlay } from './play-save';
import { readUnits, writeUnits } from './units-save';
import { readVersion2Units } from './units-version-2';

/** What a game that is made of the parts saves. Pathfinders and occluders follow from the map, so make them again. */
export interface GameParts<Data = unknown> {
  /** With its buildings, and the chests that are left. */
  readonly map: IsoMap;
  /**
   * Each side's fog, by any name.
   * @defaultValue none
   */
  readonly fogs?: Readonly<Record<string, Fog>>;
  /**
   * Each group of units, by any name, such as `{ walkers, boats }`.
   * @defaultValue none
   */
  readonly units?: Readonly<Record<string, Units>>;
  /**
   * The game's own JSON.
   * @defaultValue none
   */
  readonly data?: Data;
  /** @hidden In a file of `saveGame`, the rest of the `Game`. It is kept so that saving the parts again loses nothing. */
  readonly play?: Play;
}

const MAX_GAME_BYTES = 512 * 1024 * 1024;

const GAME_SAVE: SaveKind = {
  magic: 'ISOG',
  name: 'game',
  // Its body begins with a map's, so the two share their version.
  version: 3,
  maxBody: () => MAX_GAME_BYTES,
};

/**
 * A map, fogs and groups of units as one save file, for a game that has no `Game` value. Loading it and playing on gives the same bytes as never stopping.
 * @example
 * ```ts
 * import { createUnits } from '@x/iso-map';
 * import { decodeGame, encodeGame } from '@x/iso-map/save';
 *
 * const walkers = createUnits([{ x: 500, y: 500, speed: 4 }]);
 * const file = encodeGame({ map, fogs: { player: fog }, units: { walkers }, data: { gold: 120 } });
 * console.log(decodeGame<{ gold: number }>(file).data.gold);
 * ```
 */
export function encodeGame(game: GameParts): Uint8Array<ArrayBuffer> {
  checkObject('game', game);
  const body = startWithMap(readOptions(game, NO_PARTS, 'game').map);
  writeParts(body, game);
  return seal(GAME_SAVE, game.map, finishWriter(body));
}

const NO_PARTS = { map: undefined, fogs: {}, units: {}, data: undefined, play: undefined };

/** Writes all but the map. */
export function writeParts(body: Writer, game: GameParts): void {
  const { map, fogs, units, data, play } = readOptions(
    game,
    NO_PARTS,
    'game',
  ) as Required<GameParts>;
  checkObject('fogs', fogs);
  checkObject('units', units);
  if (ArrayBuffer.isView(units.ids) || typeof fogs.width === 'number') {
    throw new TypeError('fogs and units must be given by name, as { player: fog } and { walkers }');
  }
  writeJson(body, 'game', {
    fogs: Object.keys(fogs),
    units: Object.keys(units),
    data,
    hasPlay: play && true,
  });
  for (const [name, fog] of Object.entries(fogs)) {
    expectFogOfSize(map, fog, `fogs.${name}`);
    writeBytes(body, packFog(fog));
  }
  for (const [name, group] of Object.entries(units)) {
    expectUnits(group, `units.${name}`);
    writeUnits(body, `units.${name}`, group, map);
  }
  if (play !== undefined) writePlay(body, play, map);
  if (body.length > MAX_GAME_BYTES) {
    const problem = `Expected at most ${MAX_GAME_BYTES} bytes before packing, found ${body.length}`;
    throw new FormatError('too-large', problem, { path: 'game' });
  }
}

export type SavedParts<Data> = Required<Omit<GameParts<Data>, 'play'>> & Pick<GameParts, 'play'>;

/**
 * The parts that `encodeGame` saved, or a `FormatError`. A saved map opens too, as a game with nothing
 * else. `Data` is the type that you saved, which is not checked.
 *
 * @example
 * ```ts
 * import { decodeGame } from '@x/iso-map/save';
 *
 * const { map, fogs, units, data } = decodeGame<{ gold: number }>(bytes);
 * ```
 */
export function decodeGame<Data = unknown>(bytes: ByteInput): SavedParts<Data> {
  if (isOfKind(MAP_SAVE, bytes)) {
    return { map: decodeMap(bytes), fogs: {}, units: {}, data: undefined as Data };
  }
  const file = unseal(GAME_SAVE, bytes);
  const map = readMap(file);
  const contents = readJson(file.body, 'game');
  const readEach = <Part>(list: string, read: (path: string) => Part): Record<string, Part> => {
    const names = contents[list] as string[];
    expectArray(list, names);
    return Object.fromEntries(
      names.map((name, i) => {
        expectText(`${list}[${i}]`, name);
        file.body.path = `${list}.${name}`;
        return [name, read(file.body.path)];
      }),
    );
  };
  const fogs = readEach('fogs', () => readFog(file));
  const units = readEach('units', (path) =>
    (file.version > 2 ? readUnits : readVersion2Units)(file.body, path, map),
  );
  const play = contents.hasPlay ? { play: readPlay(file.body, map) } : {};
  expectEnd(file.body);
  return { map, fogs, units, data: contents.data as Data, ...play };
}
