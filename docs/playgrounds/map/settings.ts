import type { Formation } from '@x/iso-map';

export interface Settings {
  /** The name of the terrain to paint. */
  terrain: string;
  brushRadius: number;
  formation: Formation;
  hasFog: boolean;
  blocksSight: boolean;
  /** Seconds of the game in each real one. */
  speed: number;
  isPaused: boolean;
}

export const defaultSettings: Readonly<Settings> = {
  terrain: 'Water',
  brushRadius: 1,
  formation: 'block',
  hasFog: true,
  blocksSight: false,
  speed: 1,
  isPaused: false,
};
