import { forEachChangedStretch } from '../../map/differences';
import type { IsoMap, Tile } from '../../map/model';
import { applyRevision } from '../../patch/revision';
import { Need, Status } from '../model';
import { standIdle } from '../orders/duties';
import { Gist } from '../orders/gist';
import type { NearestOrder } from '../orders/model';
import { finish, tellOnce } from '../progress';
import type { Step } from '../step';

/**
 * Sends on those who were making for a chest or a terrain that is no longer there, and those who
 * had none to go to if there is a new one. Returns whether any unit is concerned.
 */
export function noticeSought(step: Step, map: IsoMap): boolean {
  const { seen } = step.before;
  if (!seen || (seen.map.chests === map.chests && seen.map.terrain === map.terrain && !seen.undo))
    return false;
  const slots = findSeekers(step);
  if (!slots.length) return false;

  const old = applyRevision(seen.map, seen.undo);
  const indexOf = ({ x, y }: Tile): number => y * map.width + x;
  const chests = new Set(map.chests.map(indexOf));
  const oldChests = new Set(old.chests.map(indexOf));
  const added = new Set<NearestOrder['among']>();
  if (map.chests.some((chest) => !oldChests.has(indexOf(chest)))) added.add('chest');
  if (old.terrain.length === map.terrain.length) {
    forEachChangedStretch(old.terrain, map.terrain, (start, end) => {
      for (let tile = start; tile < end; tile++) added.add(map.terrain[tile]);
    });
  }

  let isAnyConcerned = false;
  for (const slot of slots) {
    const { among } = step.orders[slot] as NearestOrder;
    const status = step.statuses[slot];
    const found = step.routes[slot]?.found;
    const isLost =
      found &&
      (among === 'chest' ? !chests.has(indexOf(found)) : map.terrain[indexOf(found)] !== among);
    if (status === Status.Stuck ? !added.has(among) : !isLost) continue;
    // One that has got there forgets its order, so that the same order sends it to the next.
    if (status === Status.Arrived) standIdle(step, slot);
    else if (isTakenBy(step, slot, found)) {
      tellOnce(step, slot, 'arrived');
      finish(step, slot);
      if (step.statuses[slot] === Status.Arrived) standIdle(step, slot);
    } else {
      step.routes[slot] &&= { ...step.routes[slot], found: undefined };
      step.needs[slot] = Need.Route;
    }
    isAnyConcerned = true;
  }
  return isAnyConcerned;
}

function findSeekers({ gists, orders }: Step): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < gists.length; slot++) {
    const order = gists[slot] === Gist.Other ? orders[slot] : null;
    if (order?.kind === 'nearest' && typeof order.among !== 'object') slots.push(slot);
  }
  return slots;
}

function isTakenBy({ claims }: Step, slot: number, tile: Tile | undefined): boolean {
  return [...claims].some(
    ([{ x, y }, claim]) => claim.slot === slot && x === tile?.x && y === tile.y,
  );
}
