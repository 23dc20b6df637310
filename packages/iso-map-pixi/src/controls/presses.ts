import type { Point } from '@x/iso-map';
import { dragTool, useTool } from './building';
import { giveOrder, type Player, select, targetAt } from './player';
import type { PointerActions, Press } from './pointer';

export interface Actions extends PointerActions {
  readonly hover: (point: Point) => void;
  /** Puts down the tool or, with none, the selection. */
  readonly cancel: () => void;
  /** Does what a finger's tap does, for the keyboard. */
  readonly tap: (point: Point, isShifted: boolean) => void;
}

/** What each button, and a finger, does with each tool and with none. */
export function pointerActions(player: Player): Actions {
  const isDrawing = (): boolean => player.tool !== null && player.tool.type !== 'build';
  function hover(point: Point): void {
    player.span = null;
    const to = player.tool && player.options.view.tileAt(point);
    if (to) player.span = { from: to, to };
  }
  function cancel(): void {
    if (!player.tool) player.selected = [];
    Object.assign(player, { tool: null, span: null });
  }
  function end(press: Press, isShifted: boolean, clicks: number): void {
    if (press.by === 'middle') return;
    if (press.by !== 'right') {
      if (player.tool) useTool(player, press, isShifted);
      else select(player, press, isShifted, clicks);
    } else if (player.tool) cancel();
    else {
      const target = targetAt(player, press.from);
      if (target) giveOrder(player, target, isShifted);
    }
  }
  return {
    hover,
    cancel,
    end,
    pans(by) {
      if (by === 'right' || by === 'middle') return true;
      return !isDrawing() && (by === 'finger' || player.options.leftDrag === 'pan');
    },
    begin(press) {
      if (isDrawing() && !press.isPanning) hover(press.from);
    },
    drag: (press) => dragTool(player, press.to),
    tap(point, isShifted) {
      end(
        { from: point, to: point, by: 'finger', since: 0, hasMoved: false, isPanning: false },
        isShifted,
        1,
      );
    },
  };
}
