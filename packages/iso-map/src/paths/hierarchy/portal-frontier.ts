import { pathScratch } from '../scratch';
import type { BucketQueue } from '../search/queue';
import type { Leg } from './legs';
import { clusterBeside, type Hierarchy, toWeight } from './model';
import { estimateFromPortal, goalBands } from './portal-heuristic';

/** What a search knows of each portal. */
export interface PortalLabels {
  readonly gScores: Float64Array;
  readonly estimates: Int32Array;
  /** The cluster by which a portal was reached, or an `Arrived`. */
  readonly arrivedBy: Int32Array;
}

export enum Arrived {
  FromStart = -1,
  /** The portal has passed its present g-score on. */
  AndExpanded = -2,
}

/** The portals that a search has reached, which wait in buckets by f-score. */
export interface Frontier extends PortalLabels {
  readonly levels: Int32Array;
  readonly bands: Int32Array;
  readonly queue: BucketQueue;
  readonly bucketsPerWeight: number;
}

export function createFrontier(
  hierarchy: Hierarchy,
  lastLegs: ReadonlyMap<number, Leg>,
  dearest: number,
): Frontier {
  const { gScores, estimates, arrivedBy } = blankLabels(hierarchy.portalTiles.length);
  return {
    gScores,
    estimates,
    arrivedBy,
    levels: hierarchy.levels,
    bands: goalBands(hierarchy, lastLegs),
    queue: pathScratch().queue,
    bucketsPerWeight: 2 / toWeight(dearest),
  };
}

/** Records a lighter way to a portal, and gives its bucket, which is none before the `present` one. */
export function reach(
  frontier: Frontier,
  portal: number,
  gScore: number,
  cluster: number,
  present: number,
): number {
  const { gScores, estimates, arrivedBy, levels, bands, queue, bucketsPerWeight } = frontier;
  if (gScores[portal] === Infinity) estimates[portal] = estimateFromPortal(levels, portal, bands);
  gScores[portal] = gScore;
  arrivedBy[portal] = cluster;
  const bucket = Math.max(((gScore + estimates[portal]) * bucketsPerWeight) | 0, present | 0);
  queue.push(bucket, portal);
  return bucket;
}

/** Passes a portal's g-score on to the portals of the clusters beside it. */
export function expand(
  frontier: Frontier,
  { columns, clusters, portalBorders }: Hierarchy,
  portal: number,
  present: number,
): void {
  const { gScores, arrivedBy } = frontier;
  const gScore = gScores[portal];
  const behind = arrivedBy[portal];
  arrivedBy[portal] = Arrived.AndExpanded;
  for (let side = 0; side < 2; side++) {
    const cluster = clusterBeside(columns, portalBorders[portal], side);
    // The portal before has already tried all of that cluster, and more directly.
    if (cluster === behind) continue;
    const { portals, weights } = clusters[cluster];
    let edge = 0;
    for (let i = 0; portals[i] !== portal; i++) edge += portals.length;
    for (let i = 0; i < portals.length; i++, edge++) {
      const through = gScore + weights[edge];
      if (through < gScores[portals[i]]) reach(frontier, portals[i], through, cluster, present);
    }
  }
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
