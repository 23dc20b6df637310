import { type Fog, type Game, type IsoMap, knownMap } from '@x/iso-map';
import { castlesOf, expectGame, refreshGame } from '@x/iso-map/internal';

/** What a side may be shown of a game. */
export interface Knowledge {
  /** Caught up with any edits. */
  readonly game: Game;
  readonly map: IsoMap;
  readonly fog: Fog | undefined;
  /** Whose each castle of the known map is, which may have only some of the game's. */
  readonly castles: readonly string[];
}

/** A side by this name wears white. */
const NOBODY = 'white';

/** A spectator's side is `null`. */
export function knowledgeOf(given: Game, side: string | null): Knowledge {
  expectGame(given);
  const game = refreshGame(given);
  const map = side === null ? game.map : knownMap(game, side);
  const all = castlesOf(game.map);
  const castles = castlesOf(map).map(
    ({ x, y }) => game.rules.castles[all.findIndex((it) => it.x === x && it.y === y)] ?? NOBODY,
  );
  return { game, map, fog: side === null ? undefined : game.fogs[side], castles };
}
