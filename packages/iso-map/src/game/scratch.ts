import { scratch } from '@x/core/internal';
import type { SightSources } from '../fog/internal';
import type { Derived, Sources } from './model';
import type { Masked } from './queries/known-map';
import type { TargetGrid } from './queries/target-grid';

/** Some of a game's units or buildings, as a list and as a mark for each. */
interface Choice {
  readonly list: Int32Array;
  readonly isChosen: Uint8Array;
}

interface GameScratch {
  /** The last game that was brought up to date. */
  refreshed?: { readonly old: Derived; readonly given: Sources; readonly derived: Derived };
  sources?: SightSources;
  /** By side, the last map that `knownMap` gave. */
  readonly masked: Map<string, Masked>;
  targets?: TargetGrid;
  choice?: Choice;
}

const createGameScratch = (): GameScratch => ({ masked: new Map() });

export function gameScratch(): GameScratch {
  return scratch(createGameScratch);
}

export function choiceScratch(count: number): Choice {
  const memory = gameScratch();
  if (!memory.choice || memory.choice.list.length <= count) {
    memory.choice = { list: new Int32Array(2 * count + 1), isChosen: new Uint8Array(2 * count) };
  }
  return memory.choice;
}
