import {
  changeUnits,
  createGame,
  findUnits,
  type Game,
  type IsoMap,
  type LandKind,
} from '@x/iso-map';
import { loadGame } from '@x/iso-map/save';
import { hire } from './orders';
import { MOVES, NUMBERS, RAIDER, STARTING_GOLD, STARTING_PARTY } from './rules';
import { withRavens } from './sight';

/** What a generated world was made from. */
export interface Recipe {
  readonly seed: string;
  readonly land: LandKind;
  readonly rivers: number;
  readonly roads: boolean;
}

interface Treasury {
  /** Tells this game's saves from others. */
  readonly game: 'kingdom';
  readonly gold: number;
  readonly recipe?: Recipe;
}

/** Nothing ever changes one, so any earlier one is an undo step. */
export type Kingdom = Game<Treasury>;

/** One with nobody in it. */
export function createKingdom(map: IsoMap, recipe?: Recipe): Kingdom {
  const data: Treasury = { game: 'kingdom', gold: STARTING_GOLD, recipe };
  return createGame({ map, moves: MOVES, numbers: NUMBERS, data });
}

export function foundKingdom(map: IsoMap, recipe?: Recipe): Kingdom {
  return withRavens(hire(createKingdom(map, recipe), STARTING_PARTY));
}

/** The kingdom with more gold, or less, but never with debts. */
export function earn(kingdom: Kingdom, gold: number): Kingdom {
  return gold
    ? { ...kingdom, data: { ...kingdom.data, gold: Math.max(kingdom.data.gold + gold, 0) } }
    : kingdom;
}

/** What the data of a version 2 save holds. */
interface EarlierData {
  readonly kingdom?: { readonly gold: number; readonly seconds: number; readonly recipe?: Recipe };
}

/** A saved map, or the map of another game's save, starts a new kingdom. */
export function loadKingdom(bytes: Uint8Array, onLeftOut?: () => void): Kingdom {
  const game = loadGame<(Partial<Treasury> & EarlierData) | undefined>(bytes, {
    moves: MOVES,
    numbers: NUMBERS,
  });
  if (game.data?.game === 'kingdom') return game as Kingdom;
  if (game.data?.kingdom) {
    const { seconds, ...treasury } = game.data.kingdom;
    const tick = Math.round(seconds * game.rules.ticksPerSecond);
    const raiders = [...findUnits(game, { side: RAIDER.side })];
    const units = changeUnits(
      game.units,
      raiders.map((unit) => ({ unit, kind: RAIDER.kind })),
    );
    return withRavens({ ...game, units, tick, data: { game: 'kingdom', ...treasury } });
  }
  if (game.data !== undefined || game.units.ids.length || Object.keys(game.fogs).length)
    onLeftOut?.();
  return foundKingdom(game.map);
}
