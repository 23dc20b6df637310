import type { Tile } from '../../map/model';

/**
 * HPA* (Botea, Müller and Schaeffer): the map is cut into clusters, a few tiles of each border are
 * portals, and a long route is planned from portal to portal. Neighbouring clusters share the line
 * of tiles between them, so every route that leaves a cluster passes through one of its borders.
 */
export interface Hierarchy extends PortalGraph {
  readonly landmarkCount: number;
  /**
   * Portal after portal, a level for each landmark. No edge weighs less than the difference of its
   * ends' levels, so that difference is a lower bound for ALT.
   */
  readonly levels: Int32Array;
}

export interface PortalGraph {
  readonly columns: number;
  readonly clusters: readonly Cluster[];
  /**
   * Each border's portals, in order along it. A cluster's right border is at twice its index, and
   * its bottom one next.
   */
  readonly borders: readonly (readonly number[])[];
  /** By portal. A portal keeps its number for as long as it stays on its tile. */
  readonly portalTiles: readonly number[];
  readonly portalBorders: readonly number[];
  /** The numbers that no portal has now. */
  readonly spares: readonly number[];
}

/** A cluster's `x` and `y` are those of its least tile. */
export interface Cluster extends Tile {
  readonly portals: readonly number[];
  /** From each of its portals to each, in their order: `Infinity` if the cluster has no way. */
  readonly weights: Float32Array;
  /** For each portal, a flow field over the cluster: the arrivals of a search from the portal. */
  readonly fields: Uint8Array;
  /** The same for the ways out from each portal. It is `fields`, unless some step is one-way. */
  readonly outwardFields: Uint8Array;
}

export enum ClusterSize {
  /** From one border to the next. */
  Pitch = 32,
  Side = Pitch + 1,
  Area = Side * Side,
}

export enum Arrival {
  Bits = 4,
  /** In a cluster's field, where the portal cannot be reached. */
  Never = (1 << Bits) - 1,
}

/** A byte of a cluster's fields holds the arrivals of two cells, the even one in its low half. */
export const arrivalShift = (cell: number): number => Arrival.Bits * (cell & 1);

export const arrivalAt = (fields: Uint8Array, cell: number): number =>
  (fields[cell >> 1] >> arrivalShift(cell)) & Arrival.Never;

/** The level of a portal that no landmark reaches, and the highest. Twice it is a small integer. */
export const TOP_LEVEL = 0x1fff_ffff;

/** Weights are whole numbers, so that sums and ties are exact. */
const WEIGHT_PER_COST = 128;

/** No weight is 0, and no two hops in one cluster weigh less than the direct one. */
export const toWeight = (cost: number): number => Math.ceil(cost * WEIGHT_PER_COST) + 1;

/** How many clusters cover a side of the map. */
export const clustersAlong = (tiles: number): number =>
  Math.max(Math.ceil((tiles - 1) / ClusterSize.Pitch), 1);

/** One of the clusters that hold a tile. */
export function clusterAt({ columns, clusters }: PortalGraph, x: number, y: number): Cluster {
  const row = Math.max(y - 1, 0) / ClusterSize.Pitch;
  const column = Math.max(x - 1, 0) / ClusterSize.Pitch;
  return clusters[(row | 0) * columns + (column | 0)];
}

/** The index of the cluster before a border (side 0) or after it (side 1). */
export const clusterBeside = (columns: number, border: number, side: number): number =>
  (border >> 1) + side * (border & 1 ? columns : 1);

/** The cluster on one side of a portal. */
export const clusterOfPortal = (graph: PortalGraph, portal: number, side: number): Cluster =>
  graph.clusters[clusterBeside(graph.columns, graph.portalBorders[portal], side)];
