export interface Settings {
  tool: 'send' | 'paint';
  terrain: number;
  brushRadius: number;
  /** Thin fog dims what is unexplored. Thick fog is the game's, which hides it. */
  fog: 'thin' | 'thick' | 'off';
  /** Tiles a second, on the cheapest ground. */
  speed: number;
  isPaused: boolean;
}

export const defaultSettings: Readonly<Settings> = {
  tool: 'send',
  terrain: 0,
  brushRadius: 1,
  fog: 'thin',
  speed: 16,
  isPaused: false,
};
