import type { Tile } from '../../map/model';
import { Direction, stepLength, stepOffset } from '../directions';
import type { NavGrid } from '../model';
import {
  Arrival,
  arrivalAt,
  type Cluster,
  ClusterSize,
  clusterAt,
  type Hierarchy,
  toWeight,
} from './model';

/** The way to one of a cluster's portals, or from it. */
export interface Hop {
  readonly cluster: Cluster;
  /** Those of the cluster's fields that lead the right way. */
  readonly fields: Uint8Array;
  /** The portal's place in the cluster's list. */
  readonly index: number;
}

/** A route's first or last part, between one of its possible ends and a portal. */
export interface Leg<End extends Tile = Tile> extends Hop {
  readonly portal: number;
  readonly end: End;
  readonly weight: number;
}

/** Where a tile of the cluster is in the field of a hop. */
export const cellOf = ({ cluster, index }: Hop, x: number, y: number): number =>
  index * ClusterSize.Area + (y - cluster.y) * ClusterSize.Side + x - cluster.x;

/** For each portal that can be reached within the cluster of some end, the lightest leg. */
export function findLegs<End extends Tile>(
  grid: NavGrid,
  hierarchy: Hierarchy,
  ends: readonly End[],
  costOfEnd: (end: End) => number,
  kind: 'fields' | 'outwardFields',
): Map<number, Leg<End>> {
  const legs = new Map<number, Leg<End>>();
  for (const end of ends) {
    const cluster = clusterAt(hierarchy, end.x, end.y);
    const fields = cluster[kind];
    for (let index = 0; index < cluster.portals.length; index++) {
      const weight = toWeight(costOfEnd(end) + measureLeg(grid, { cluster, fields, index }, end));
      const portal = cluster.portals[index];
      if (weight < (legs.get(portal)?.weight ?? Infinity))
        legs.set(portal, { cluster, fields, index, portal, end, weight });
    }
  }
  return legs;
}

/** What walking to a portal costs, less the half of its own tile that its edges count. */
function measureLeg({ width, terrain, costs, dearest }: NavGrid, hop: Hop, { x, y }: Tile): number {
  const { fields } = hop;
  let cell = cellOf(hop, x, y);
  let total = 0;
  let tile = y * width + x;
  for (;;) {
    const arrival = arrivalAt(fields, cell);
    if (arrival === Arrival.Never) return Infinity;
    if (arrival === Direction.None) break;
    cell -= stepOffset(arrival, ClusterSize.Side);
    tile -= stepOffset(arrival, width);
    total += stepLength(arrival) * costs[terrain[tile]];
  }
  // Adding the same to every leg keeps them all above 0.
  return total + dearest - costs[terrain[tile]] / 2;
}
