import { pathScratch } from '../scratch';
import type { Hop, Leg } from './legs';
import { clusterBeside, clusterOfPortal, type Hierarchy, TOP_LEVEL, toWeight } from './model';
import { estimateFromPortal, goalBands } from './portal-heuristic';

/** What a search knows of each portal. */
export interface PortalLabels {
  readonly gScores: Float64Array;
  readonly estimates: Int32Array;
  /** The cluster by which a portal was reached, or an `Arrived`. */
  readonly arrivedBy: Int32Array;
}

enum Arrived {
  FromStart = -1,
  /** The portal has passed its present g-score on. */
  AndExpanded = -2,
}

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
  const { gScores, estimates, arrivedBy } = blankLabels(hierarchy.portalTiles.length);
  const { columns, clusters, portalBorders } = hierarchy;
  const bands = goalBands(hierarchy, lastLegs);
  const { queue } = pathScratch();
  const bucketsPerWeight = 2 / toWeight(dearest);
  /** Records a g-score, and gives the bucket of its f-score. */
  const label = (portal: number, gScore: number, cluster: number): number => {
    if (gScores[portal] === Infinity) {
      estimates[portal] = estimateFromPortal(hierarchy.levels[portal], bands);
    }
    gScores[portal] = gScore;
    arrivedBy[portal] = cluster;
    return ((gScore + estimates[portal]) * bucketsPerWeight) | 0;
  };

  let bucket = TOP_LEVEL;
  for (const [portal, { weight }] of firstLegs) {
    const due = label(portal, weight, Arrived.FromStart);
    queue.push(due, portal);
    bucket = Math.min(bucket, due);
  }
  let best = Infinity;
  for (; queue.size && bucket <= best * bucketsPerWeight; queue.empty(bucket++)) {
    const waiting = queue.at(bucket);
    for (let next = 0; waiting !== undefined && next < waiting.size; next++) {
      const portal = waiting.entries[next];
      const behind = arrivedBy[portal];
      if (behind === Arrived.AndExpanded) continue;
      arrivedBy[portal] = Arrived.AndExpanded;
      const gScore = gScores[portal];
      best = Math.min(best, gScore + (lastLegs.get(portal)?.weight ?? Infinity));
      for (let side = 0; side < 2; side++) {
        const cluster = clusterBeside(columns, portalBorders[portal], side);
        // The portal before has already tried all of that cluster, and more directly.
        if (cluster === behind) continue;
        const { portals, weights } = clusters[cluster];
        const row = portals.indexOf(portal) * portals.length;
        for (let i = 0; i < portals.length; i++) {
          const through = gScore + weights[row + i];
          if (through >= gScores[portals[i]]) continue;
          queue.push(Math.max(label(portals[i], through, cluster), bucket), portals[i]);
        }
      }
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

function blankLabels(portals: number): PortalLabels {
  const memory = pathScratch();
  if (!memory.portalLabels || memory.portalLabels.gScores.length < portals) {
    memory.portalLabels = {
      gScores: new Float64Array(portals),
      estimates: new Int32Array(portals),
      arrivedBy: new Int32Array(portals),
    };
  }
  memory.portalLabels.gScores.fill(Infinity, 0, portals);
  return memory.portalLabels;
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
