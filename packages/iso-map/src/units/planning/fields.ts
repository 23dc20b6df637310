import type { Tile } from '../../map/model';
import { isOnMap } from '../../map/tiles';
import { isSameJson } from '../../patch/revision';
import {
  costToGoal,
  createFlowField,
  type FlowField,
  gridOf,
  nextStep,
  type Path,
  type Pathfinder,
  placesCovering,
  tileCost,
  updateFlowField,
} from '../../paths/internal';
import { Need } from '../model';
import type { FieldOrder } from '../orders/model';
import { moverOf, placeOf, type Step } from '../step';
import { companyOf } from './company';
import { follow } from './follow';
import { canStep } from './line';
import { canShare, spend, spreadingWork, tracingWork } from './work';

/** A few seconds' walk. */
const FIRST_TILES = 12;

/**
 * Reads a field once for all who await it. Those with no route get only its first tiles at first, so
 * that a whole crowd sets out within a few steps.
 */
export function planField(step: Step, leader: number, order: FieldOrder): void {
  const { pathfinder } = moverOf(step, leader);
  const field = openField(step, pathfinder, order);
  const avoided = new Set(placesCovering(gridOf(pathfinder), order.avoid));
  const company = companyOf(step, leader);
  const serve = (slot: number, most: number): void => {
    const path = field && trace(pathfinder, field, avoided, placeOf(step, slot), most);
    follow(step, slot, path, { avoid: order.avoid, isPartial: path?.tiles.length === most });
    spend(step.budget, tracingWork(path));
  };
  for (const slot of company) {
    const tilesInStep = Math.ceil((step.speeds[slot] * step.seconds) / step.minCost);
    if (step.needs[slot] === Need.Route && (slot === leader || canShare(step.budget)))
      serve(slot, FIRST_TILES + tilesInStep);
  }
  for (const slot of company) {
    if (step.needs[slot] === Need.Better && canShare(step.budget)) serve(slot, Infinity);
  }
}

/**
 * The order's field for a pathfinder, or `null` if its tiles are not on the map. It is paid for as if
 * it had to be made, since it has to be in a game that was loaded.
 */
function openField(step: Step, pathfinder: Pathfinder, order: FieldOrder): FlowField | null {
  const { key, tiles, range, avoid } = order;
  const { options } = pathfinder;
  const maxCost = order.maxCost ?? Infinity;
  spend(step.budget, spreadingWork(pathfinder, (maxCost + range) * Math.sqrt(tiles.length)));
  if (![...tiles, ...avoid].every((tile) => isOnMap(pathfinder, tile))) return null;
  const kept =
    step.fields.find((it) => it.key === key && isSameJson(it.options, options)) ??
    step.fields.find((it) => it.key === key && !it.options);
  const field = kept
    ? updateFlowField(kept.field, pathfinder)
    : createFlowField(pathfinder, tiles, { range, avoid, maxCost });
  step.fields = [...step.fields.filter((it) => it !== kept), { key, options, field }];
  return field;
}

/** The route down a field, up to `most` tiles of it, or `null`. */
function trace(
  pathfinder: Pathfinder,
  field: FlowField,
  avoided: ReadonlySet<number>,
  start: Tile,
  most: number,
): Path | null {
  const cost = costToGoal(field, start);
  if (cost === Infinity) return null;
  const tiles: Tile[] = [];
  for (let tile: Tile | null = start; tile && tiles.length < most; ) {
    tiles.push(tile);
    tile = descend(pathfinder, field, avoided, tile);
  }
  return { tiles, cost };
}

/**
 * The next tile, chosen from the field's costs alone. Of equally cheap steps, `nextStep` may take
 * another in a field that was updated than in the fresh one of a game that was loaded.
 */
function descend(
  pathfinder: Pathfinder,
  field: FlowField,
  avoided: ReadonlySet<number>,
  from: Tile,
): Tile | null {
  const remaining = costToGoal(field, from);
  if (!remaining) return null;
  const entering = (x: number, y: number): number =>
    avoided.size && avoided.has(y * pathfinder.width + x) ? Infinity : tileCost(pathfinder, x, y);
  let best: Tile | null = null;
  let least = Infinity;
  for (let y = from.y - 1; y <= from.y + 1; y++) {
    for (let x = from.x - 1; x <= from.x + 1; x++) {
      const isDiagonal = x !== from.x && y !== from.y;
      if (isDiagonal && pathfinder.options.directions === 4) continue;
      const stepCost = entering(x, y) * (isDiagonal ? Math.SQRT2 : 1);
      const onward = stepCost < Infinity ? costToGoal(field, { x, y }) : Infinity;
      if (onward >= remaining || onward + stepCost >= least) continue;
      if (isDiagonal && entering(x, from.y) + entering(from.x, y) === Infinity) continue;
      if (!canStep(pathfinder, from.x, from.y, x - from.x, y - from.y)) continue;
      best = { x, y };
      least = onward + stepCost;
    }
  }
  // Costs in the millions are too coarse, in 32 bits, to fall at each cheap step.
  return best ?? nextStep(field, from);
}
