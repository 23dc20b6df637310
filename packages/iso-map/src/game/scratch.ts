import { scratch } from '@x/core/internal';
import type { SightSources } from '../fog/internal';
import type { Derived, Sources } from './model';
import type { Masked } from './queries/known-map';
import type { TargetGrid } from './queries/target-grid';

interface GameScratch {
  /** The last game that was brought up to date. */
  refreshed?: { readonly old: Derived; readonly given: Sources; readonly derived: Derived };
  sources?: SightSources;
  /** By side, the last map that `knownMap` gave. */
  readonly masked: Map<string, Masked>;
  targets?: TargetGrid;
}

const createGameScratch = (): GameScratch => ({ masked: new Map() });

export function gameScratch(): GameScratch {
  return scratch(createGameScratch);
}
