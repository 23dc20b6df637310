import { refuseArgument } from '@x/core/internal';
import type { Fog, SightSource } from '../fog/model';
import type { Occluders } from '../fog/occlusion/occluders';
import type { IsoMap } from '../map/model';
import type { Units } from '../units/model';
import type { KeptPathfinder } from './pathfinders';
import type { GameRules } from './rules';
import type { Memory } from './sight/memory';

/**
 * A whole game as plain data. Edit it by spreading, as in `{ ...game, map: placeBuilding(game.map,
 * house) }`: every function that takes a game first catches up with such edits.
 */
export interface Game<Data = unknown> {
  /** The map as it really is. `knownMap` gives what a side knows of it. */
  readonly map: IsoMap;
  /** Of every side and every way of moving. A unit's position is its middle. */
  readonly units: Units;
  /** By side, as the last `advanceGame` left them. */
  readonly fogs: Readonly<Record<string, Fog>>;
  /** How many ticks have been run. */
  readonly tick: number;
  /** The share of a tick that has passed since the last, from 0 to below 1. */
  readonly remainder: number;
  readonly rules: GameRules;
  /** The game's own JSON. */
  readonly data: Data;
  /** @hidden By side. */
  readonly memories: Readonly<Record<string, Memory>>;
  /** @hidden It is not saved. */
  readonly derived: Derived;
}

/** All that follows from the rest of a game, with the parts that it was worked out from. */
export interface Derived {
  readonly from: Sources | null;
  /** Each side with its allies, in the order of their names. */
  readonly teams: readonly Team[];
  readonly occluders: Occluders | null;
  readonly pathfinders: readonly KeptPathfinder[];
  /** The ways of moving as JSON, by which units notice that those have changed. */
  readonly movesText: string;
}

export interface Team {
  readonly sides: readonly string[];
  /** The sight of its castles, strongholds and buildings. */
  readonly structures: readonly SightSource[];
}

export interface Sources
  extends Pick<Game, 'map' | 'fogs' | 'rules' | 'memories'>,
    Pick<Units, 'x' | 'y' | 'profileIds'> {}

export const NOTHING_DERIVED: Derived = {
  from: null,
  teams: [],
  occluders: null,
  pathfinders: [],
  movesText: '',
};

export function expectGame(game: Game, name = 'game'): void {
  if (!game?.derived) refuseArgument(name, 'what createGame gives', game);
}
