import { firstSlotFrom } from '../arguments';
import { Need } from '../model';
import type { Order } from '../orders/model';
import type { Step } from '../step';
import { planBerth } from './berth';
import { planDetour } from './detour';
import { planField } from './fields';
import { planMarch } from './march';
import { planExploring, planNearest } from './nearest';
import { planFollowing, planGivenRoute, planTo, rejoinRoute } from './routes';
import { planWayOut } from './way-out';
import { canSearch } from './work';

/** The share of a budget that goes first to the hopeful, after a step that left them nothing. */
const OWED_SHARE = 0.25;

/**
 * Searches for the units that need it, each in its turn, until the budget of work is spent. Those
 * who have no good route go before those who only hope for a better one, but never twice running.
 */
export function planRoutes(step: Step): void {
  const { needs, budget } = step;
  let present = 0;
  for (let slot = 0; slot < needs.length; slot++) present |= 1 << needs[slot];
  if (present <= 1 << Need.None) return;
  let { urgent, hopeful, isHopefulOwed } = step.turns;
  const wasOwed = isHopefulOwed;
  if (wasOwed) hopeful = serve(step, hopeful, true, budget.limit * OWED_SHARE);
  urgent = serve(step, urgent, false, budget.limit);
  isHopefulOwed = !wasOwed && !canSearch(budget) && needs.includes(Need.Better);
  hopeful = serve(step, hopeful, true, budget.limit);
  step.turns = { urgent, hopeful, isHopefulOwed };
}

/** Serves one class of units from an id on, and returns the id whose turn comes next. */
function serve(step: Step, turn: number, isHopeful: boolean, limit: number): number {
  const { ids, needs, budget } = step;
  let next = turn;
  for (
    let i = 0, slot = firstSlotFrom(ids, turn);
    i < ids.length && budget.spent < limit;
    i++, slot++
  ) {
    if (slot === ids.length) slot = 0;
    if (needs[slot] === Need.None || (needs[slot] === Need.Better) !== isHopeful) continue;
    planUnit(step, slot);
    next = ids[slot] + 1;
  }
  return next;
}

/** Searches for a unit that has come to a stop in the middle of a step, if the budget allows. */
export function planNow(step: Step, slot: number): boolean {
  // An explorer's next goal depends on what it sees once the step is over.
  if (!step.needs[slot] || !canSearch(step.budget) || step.orders[slot]?.kind === 'explore')
    return false;
  planUnit(step, slot);
  return true;
}

function planUnit(step: Step, slot: number): void {
  const need = step.needs[slot];
  if (need === Need.WayOut) planWayOut(step, slot);
  else if (need === Need.Rejoin) rejoinRoute(step, slot);
  else if (need === Need.Berth) planBerth(step, slot);
  else if (need === Need.Detour) planDetour(step, slot);
  else planOrder(step, slot, step.orders[slot] as Order);
}

function planOrder(step: Step, slot: number, order: Order): void {
  if (order.kind === 'to') planTo(step, slot, order);
  else if (order.kind === 'follow') planFollowing(step, slot, order);
  else if (order.kind === 'march') planMarch(step, slot, order);
  else if (order.kind === 'route') planGivenRoute(step, slot, order);
  else if (order.kind === 'field') planField(step, slot, order);
  else if (order.kind === 'nearest') planNearest(step, slot, order);
  else planExploring(step, slot);
}
