import type { NavGrid } from '../model';
import { placesAffectedBy } from '../pathfinder/changes';
import { buildGraph, rebuildClusters } from './graph';
import { measureLevels, reviseLevels } from './levels';
import { ClusterSize, type Hierarchy, type PortalGraph } from './model';

/** Measures the landmarks, on a graph that is built first unless it is given. */
export function buildHierarchy(
  grid: NavGrid,
  landmarkCount: number,
  graph: PortalGraph = buildGraph(grid),
): Hierarchy {
  return measureLevels(grid, graph, landmarkCount);
}

/** Builds again only the clusters that changed tiles affect. */
export function reviseHierarchy(
  grid: NavGrid,
  old: Hierarchy,
  changed: readonly number[],
): Hierarchy {
  if (!changed.length) return old;
  // A border lies in the cluster after it, and in that of the place before it.
  const first = (affected: number): number => Math.floor(affected / ClusterSize.Pitch);
  const last = (affected: number): number => first(Math.max(affected - 1, 0));
  const stale = new Set<number>();
  for (const tile of changed) {
    const { least, most } = placesAffectedBy(grid, tile);
    for (let row = first(least.y); row <= last(most.y); row++) {
      for (let column = first(least.x); column <= last(most.x); column++) {
        stale.add(row * old.columns + column);
      }
    }
  }
  const { graph, added } = rebuildClusters(grid, old, stale);
  const touched = new Set([...stale].flatMap((cluster) => graph.clusters[cluster].portals));
  return reviseLevels(graph, old, added, [...touched]);
}
