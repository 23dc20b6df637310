import type { Camera, Game, Tile, UnitState } from '@x/iso-map';
import { DEFAULT_SIDE } from '@x/iso-map/internal';
import type { MapLayerOptions, MapScene, MapSprite } from '../options';
import { LAYER_DEFAULTS } from '../settings';
import type { Picked } from '../sprites/things';
import type { FigureName, UnitArt } from '../units/art';

export interface GameViewOptions extends Omit<MapLayerOptions, 'map'> {
  readonly game: Game;
  /**
   * By kind of unit: the game's own pictures, or the name of one of our figures.
   * @defaultValue A dragon for a flier; else the figure that the unit's kind suggests, or a soldier.
   */
  readonly units?: Readonly<Record<string, UnitArt | FigureName>>;
  /**
   * Names the animation for the unit in a slot of `game.units`, or returns nothing for the usual one.
   * @defaultValue Its state, or `attacking` within range of something hostile that it was sent after.
   */
  readonly animate?: (state: UnitState, slot: number, game: Game) => string | undefined;
  /**
   * The number that bars show, and the one that fills them. Each is one of the units' `numbers`, or
   * a field of a building. For units that lack `full`, it is the default of `value`. `null` hides them.
   * @defaultValue `{ value: 'health', full: 'maxHealth' }`
   */
  readonly bar?: { readonly value: string; readonly full?: string } | null;
}

/** All that one frame of a game shows. */
export interface GameScene<Sprite extends MapSprite = MapSprite>
  extends Pick<MapScene<Sprite>, 'sprites' | 'routes' | 'markers' | 'selection' | 'site'> {
  readonly game: Game;
  readonly camera: Camera;
  /**
   * Whose knowledge is shown. `null` shows everything, as to a spectator.
   * @defaultValue `'player'`
   */
  readonly side?: string | null;
  /**
   * The ids of the units that get a ring and a bar. Those that are gone are passed over.
   * @defaultValue None.
   */
  readonly selected?: readonly number[];
  /**
   * The id of a unit that gets a fainter ring.
   * @defaultValue None.
   */
  readonly hovered?: number | null;
}

/** What is under a point. For a unit, `thing` is its id. */
export type PickedInGame<Sprite extends MapSprite = MapSprite> =
  Picked<Sprite> | { readonly kind: 'unit'; readonly thing: number; readonly tile: Tile };

const { map: _, ...OF_THE_LAYER } = LAYER_DEFAULTS;
export const VIEW_DEFAULTS = {
  game: undefined,
  units: undefined,
  animate: undefined,
  bar: undefined,
  ...OF_THE_LAYER,
};

export const SCENE_DEFAULTS = {
  game: undefined,
  camera: undefined,
  side: DEFAULT_SIDE,
  selected: [],
  hovered: null,
  sprites: undefined,
  routes: undefined,
  markers: undefined,
  selection: undefined,
  site: undefined,
};
