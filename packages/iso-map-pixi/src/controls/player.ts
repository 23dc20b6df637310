import {
  describeUnit,
  type Game,
  type GameCommand,
  type IsoMap,
  type Point,
  type Tile,
} from '@x/iso-map';
import { middleOf, type Works } from '@x/iso-map/internal';
import type { PickedInGame } from '../game/options';
import { orderFor, ownUnits } from './commands';
import type { Flash } from './hints';
import type { ControlsOptions, Tool } from './options';
import type { Press } from './pointer';

/** All that the player has in hand. None of it is the game's. */
export interface Player {
  readonly options: ControlsOptions;
  /** As of the last frame. `map` is as the side knows it. */
  seen?: { readonly game: Game; readonly side: string | null; readonly map: IsoMap };
  selected: readonly number[];
  tool: Tool | null;
  /** The tiles that the tool is between, which are the same unless it is being dragged. */
  span: { readonly from: Tile; readonly to: Tile; readonly isUnderway?: boolean } | null;
  planned?: {
    readonly map: IsoMap;
    readonly key: string;
    readonly explored: unknown;
    readonly works: Works;
  };
  flash?: Flash;
  refusal?: { readonly reason: string; readonly since: number };
}

/** Hands a command to the game, unless there is a reason against it. */
export function report(player: Player, command: GameCommand, problem?: string): boolean {
  const reason = problem || player.options.veto?.(command);
  player.refusal = reason ? { reason, since: performance.now() } : undefined;
  if (!reason) player.options.onCommand(command);
  return !reason;
}

export function giveOrder(player: Player, picked: PickedInGame, queue: boolean): void {
  if (!player.seen) return;
  const { game, side, map } = player.seen;
  const units = ownUnits(game, side, player.selected);
  if (side === null || units.length === 0) return;
  const command = orderFor(map, picked, { side, units, queue });
  if (!report(player, command)) return;
  const footprint = command.type === 'approach' ? command.to : null;
  player.flash = {
    at: footprint ? middleOf(footprint) : picked.tile,
    radius: footprint ? Math.hypot(footprint.width, footprint.height) / 2 : 0.15,
    isOnGround: command.type === 'move',
    since: performance.now(),
  };
}

/** The unexplored has nothing to pick, but units can be sent there. */
export function targetAt({ options: { view } }: Player, point: Point): PickedInGame | null {
  const picked = view.pick(point);
  const tile = picked ? null : view.tileAt(point);
  return picked ?? (tile && { kind: 'ground', thing: tile, tile });
}

/** A click, a tap or a box, with no tool. */
export function select(player: Player, press: Press, isShifted: boolean, clicks: number): void {
  const { view, onClick, renderer } = player.options;
  if (!player.seen) return;
  const { game, side } = player.seen;
  const own = (ids: readonly number[]): number[] => ownUnits(game, side, ids);
  const kept = isShifted ? player.selected : [];
  const add = (ids: readonly number[]): number[] => [...new Set([...kept, ...own(ids)])];
  if (press.hasMoved) {
    player.selected = add(view.unitsIn(press.from, press.to));
    return;
  }
  const picked = view.pick(press.from);
  const [unit] = picked?.kind === 'unit' ? own([picked.thing]) : [];
  if (unit === undefined && press.by === 'finger' && own(player.selected).length > 0) {
    const target = targetAt(player, press.from);
    if (target) giveOrder(player, target, isShifted);
    return;
  }
  if (unit === undefined) player.selected = kept;
  else if (clicks > 1) {
    const kindOf = (id: number): string | undefined => describeUnit(game.units, id)?.kind;
    const inView = view.unitsIn(
      { x: 0, y: 0 },
      { x: renderer.screen.width, y: renderer.screen.height },
    );
    player.selected = add(own(inView).filter((id) => kindOf(id) === kindOf(unit)));
  } else if ((isShifted || press.by === 'finger') && player.selected.includes(unit)) {
    // A finger has no other way to let go of a selection.
    player.selected = kept.filter((id) => id !== unit);
  } else player.selected = add([unit]);
  if (picked) onClick?.(picked);
}
