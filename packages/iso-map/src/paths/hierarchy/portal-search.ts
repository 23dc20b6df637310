import type { Hop, Leg } from './legs';
import { clusterOfPortal, type Hierarchy, TOP_LEVEL } from './model';
import { Arrived, createFrontier, expand, reach } from './portal-frontier';

export interface Itinerary<First extends Leg> {
  readonly first: First;
  readonly between: readonly Hop[];
  readonly last: Leg;
}

/**
 * A* over the portals. It settles every lightest way and then picks one by the order of the
 * portals, so the answer does not depend on the levels, which edits leave different from fresh
 * ones.
 */
export function searchPortals<First extends Leg>(
  hierarchy: Hierarchy,
  firstLegs: ReadonlyMap<number, First>,
  lastLegs: ReadonlyMap<number, Leg>,
  dearest: number,
): Itinerary<First> | null {
  const frontier = createFrontier(hierarchy, lastLegs, dearest);
  const { gScores, estimates, arrivedBy, queue, bucketsPerWeight } = frontier;
  const heaviestLeg = [...lastLegs.values()].reduce((most, leg) => Math.max(most, leg.weight), 0);

  let bucket: number = TOP_LEVEL;
  for (const [portal, { weight }] of firstLegs) {
    bucket = Math.min(bucket, reach(frontier, portal, weight, Arrived.FromStart, 0));
  }
  let best = Infinity;
  for (; queue.size && bucket <= best * bucketsPerWeight; queue.empty(bucket++)) {
    const waiting = queue.at(bucket);
    for (let next = 0; waiting !== undefined && next < waiting.size; next++) {
      const portal = waiting.entries[next];
      if (arrivedBy[portal] === Arrived.AndExpanded) continue;
      // A portal that is surely further from the goals than any last leg has none.
      if (estimates[portal] <= heaviestLeg) {
        best = Math.min(best, gScores[portal] + (lastLegs.get(portal)?.weight ?? Infinity));
      }
      expand(frontier, hierarchy, portal, bucket);
    }
  }
  while (queue.size) queue.empty(bucket++);

  for (const [end, last] of best < Infinity ? lastLegs : []) {
    if (gScores[end] + last.weight > best) continue;
    const between: Hop[] = [];
    for (let portal = end; ; portal = stepBack(hierarchy, gScores, portal, between)) {
      const first = firstLegs.get(portal);
      if (first?.weight === gScores[portal]) return { first, between: between.reverse(), last };
    }
  }
  return null;
}

/**
 * Adds the hop that ends a lightest way to this portal, and returns the portal that it starts from.
 */
function stepBack(
  hierarchy: Hierarchy,
  gScores: Float64Array,
  portal: number,
  hops: Hop[],
): number {
  for (let side = 0; ; side++) {
    const cluster = clusterOfPortal(hierarchy, portal, side);
    const { portals, weights } = cluster;
    const index = portals.indexOf(portal);
    for (let i = 0; i < portals.length; i++) {
      if (gScores[portals[i]] + weights[i * portals.length + index] > gScores[portal]) continue;
      hops.push({ cluster, fields: cluster.fields, index });
      return portals[i];
    }
  }
}
