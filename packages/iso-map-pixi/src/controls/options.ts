import {
  checkBoolean,
  checkChoice,
  checkObject,
  type Filled,
  readOptions,
  refuseArgument,
} from '@x/core/internal';
import type { Building, GameCommand, Projection, Tile } from '@x/iso-map';
import type { Renderer } from 'pixi.js';
import { checkCallbacks } from '../game/callbacks';
import type { PickedInGame } from '../game/options';
import type { GameView } from '../game/view';

/** What the pointer does in place of selecting. Further fields go on what is built. */
export type Tool =
  | ({ readonly type: 'build' } & Omit<Building, 'x' | 'y' | 'side'>)
  | { readonly type: 'wall'; readonly kind?: string; readonly data?: unknown }
  | { readonly type: 'road'; readonly terrain?: number }
  /** One of the game's own. A stroke is reported piece by piece, and a click as one from a tile to itself. */
  | {
      readonly type: 'brush';
      readonly radius?: number;
      readonly onStroke: (from: Tile, to: Tile, isFirst: boolean) => void;
    };

export interface ControlsOptions {
  /** Its canvas takes the input, and its size is the camera's. */
  readonly renderer: Renderer;
  /** Says what is under the pointer: a game view, or anything with these three of its methods. */
  readonly view: Pick<GameView, 'pick' | 'tileAt' | 'unitsIn'>;
  /** Gets what the player asks for. Nothing happens unless the game acts on it, as with `applyCommand`. */
  readonly onCommand: (command: GameCommand) => void;
  /**
   * The game's own reason against a command, if it has one. The player sees it, and `onCommand` is not called.
   * @defaultValue None.
   */
  readonly veto?: (command: GameCommand) => string | false | null | undefined;
  /**
   * Gets what was clicked or tapped, unless that gave an order or used a tool.
   * @defaultValue None.
   */
  readonly onClick?: (picked: PickedInGame) => void;
  /**
   * What a drag with the left button does. The other buttons always pan.
   * @defaultValue `'select'`
   */
  readonly leftDrag?: 'select' | 'pan';
  /**
   * Whether the mouse pans when it rests at the canvas's edge.
   * @defaultValue `true`
   */
  readonly edges?: boolean;
  /**
   * Where the camera starts.
   * @defaultValue The side's castle, or else its first unit, or else the middle of the map.
   */
  readonly center?: Tile;
  /** @defaultValue The zoom at which a tile is 80 pixels wide. */
  readonly zoom?: number;
  /** @defaultValue The zoom at which the whole map fits. */
  readonly minZoom?: number;
  /** @defaultValue `1`, or the starting zoom if that is more. */
  readonly maxZoom?: number;
  /** @defaultValue `defaultProjection` */
  readonly projection?: Partial<Projection>;
}

export const CONTROLS_DEFAULTS = {
  renderer: undefined,
  view: undefined,
  onCommand: undefined,
  veto: undefined,
  onClick: undefined,
  leftDrag: 'select',
  edges: true,
  center: undefined,
  zoom: undefined,
  minZoom: undefined,
  maxZoom: undefined,
  projection: undefined,
} as const;

export function readControlsOptions(
  given: ControlsOptions,
): Filled<ControlsOptions, typeof CONTROLS_DEFAULTS> {
  checkObject('options', given);
  const options = readOptions(given, CONTROLS_DEFAULTS);
  const { renderer, view, onCommand, veto, onClick } = options;
  if (!renderer?.events)
    refuseArgument('renderer', "a PixiJS renderer, such as an application's after init", renderer);
  if (!view?.pick || !view.tileAt || !view.unitsIn) refuseArgument('view', 'a game view', view);
  checkCallbacks({ onCommand: onCommand ?? null, veto, onClick });
  checkChoice('leftDrag', options.leftDrag, ['select', 'pan']);
  checkBoolean('edges', options.edges);
  return options;
}
