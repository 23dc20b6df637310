import { type Point, selectBrush, type WorkCommand } from '@x/iso-map';
import { holdsTile, planWorks, type Works } from '@x/iso-map/internal';
import type { GameScene } from '../game/options';
import { workFor } from './commands';
import { type Player, report } from './player';
import type { Press } from './pointer';

/** Moves the tool's far end to a point. A brush paints as it goes. */
export function dragTool(player: Player, point: Point): void {
  const { tool, span } = player;
  const to = player.options.view.tileAt(point);
  if (!to || !tool) return;
  const from = span?.from ?? to;
  if (tool.type !== 'brush') player.span = { from, to };
  else if (!span?.isUnderway || from.x !== to.x || from.y !== to.y) {
    player.span = { from: to, to, isUnderway: true };
    tool.onStroke(from, to, !span?.isUnderway);
  }
}

export function useTool(player: Player, press: Press, isShifted: boolean): void {
  const { tool } = player;
  const tile = player.options.view.tileAt(press.to);
  const shown = plan(player)?.command;
  // A finger cannot hover, so its first tap shows a building, and a tap on that builds it.
  const isTapped = tool?.type === 'build' && press.by === 'finger';
  if (!isTapped || !tile || shown?.type !== 'build' || !holdsTile(shown.building, tile)) {
    dragTool(player, press.to);
    if (isTapped) return;
  }
  const wanted = plan(player);
  player.span = null;
  if (!wanted || (!tile && !press.hasMoved)) return;
  const { command, works } = wanted;
  const isPossible = works.paved.length > 0 || works.sites.some((it) => it.isAllowed);
  const isDone = report(player, command, isPossible ? undefined : works.problems[0]);
  if (isDone && tool?.type === 'build' && !isShifted && player.tool === tool) player.tool = null;
}

/** What the tool would ask for, and what that comes to on the map as the side knows it. */
function plan(player: Player): { command: WorkCommand; works: Works } | null {
  const { tool, span, planned, seen } = player;
  if (!tool || !span || tool.type === 'brush' || !seen || seen.side === null) return null;
  const { game, side, map } = seen;
  const command = workFor(tool, side, span.from, span.to);
  const fog = game.fogs[side];
  const key = JSON.stringify(command);
  const isKept =
    planned?.map === map && planned.key === key && planned.explored === fog.exploredChunks;
  const works = isKept ? planned.works : planWorks(map, fog, command);
  player.planned = { map, key, explored: fog.exploredChunks, works };
  return { command, works };
}

/** The tool's ghost, and the reason against it. */
export function previewTool(
  player: Player,
): Pick<GameScene, 'site' | 'selection'> & { reason?: string } {
  const { tool, span, seen } = player;
  if (tool?.type === 'brush' && span && seen)
    return { selection: selectBrush(seen.map, span.to, tool.radius ?? 0) };
  const wanted = plan(player);
  if (!wanted) return {};
  const { sites, paved, problems } = wanted.works;
  const vetoed = player.options.veto?.(wanted.command);
  return {
    site: vetoed ? sites.map((it) => ({ ...it, isAllowed: false })) : sites,
    selection: paved.length ? paved : null,
    reason: vetoed || problems[0],
  };
}
