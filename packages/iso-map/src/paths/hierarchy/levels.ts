import FlatQueue from 'flatqueue';
import { squaredDistance } from '../../map/shapes';
import { tileAtIndex } from '../../map/tiles';
import type { NavGrid } from '../model';
import { pointOnEdge } from '../pathfinder/landmark-tables';
import { clusterOfPortal, type Hierarchy, type PortalGraph, TOP_LEVEL } from './model';

/** Fresh levels climb a little less than they may, so the effect of a shortcut dies out nearby. */
const FRESH_SLOPE = 0.995;

/** The graph with each portal's weight from landmarks round the map's edge. */
export function measureLevels(grid: NavGrid, graph: PortalGraph, landmarkCount: number): Hierarchy {
  const levels = new Int32Array(graph.portalTiles.length * landmarkCount).fill(TOP_LEVEL);
  const hierarchy = { ...graph, landmarkCount, levels };
  const tiles = graph.portalTiles.map((tile) => tileAtIndex(grid, tile));
  for (let landmark = 0; landmark < landmarkCount; landmark++) {
    const point = pointOnEdge(grid, landmark / landmarkCount);
    const nearest = new FlatQueue();
    for (const portal of graph.borders.flat())
      nearest.push(portal, squaredDistance(tiles[portal], point));
    // Each part of the graph that no edge joins to the rest has a landmark of its own.
    while (nearest.length) {
      const portal = nearest.pop() ?? 0;
      if (levels[portal * landmarkCount + landmark] < TOP_LEVEL) continue;
      levels[portal * landmarkCount + landmark] = 0;
      lowerLevels(hierarchy, landmark, [portal], FRESH_SLOPE);
    }
  }
  return hierarchy;
}

/**
 * The graph with the old levels, lowered where the edges of the `touched` portals make them too high.
 * None is ever raised: a bound that is too low only slows the search.
 */
export function reviseLevels(
  graph: PortalGraph,
  { levels: old, landmarkCount }: Hierarchy,
  added: readonly number[],
  touched: readonly number[],
): Hierarchy {
  const levels = new Int32Array(graph.portalTiles.length * landmarkCount);
  levels.set(old);
  for (const portal of added)
    levels.fill(TOP_LEVEL, portal * landmarkCount, (portal + 1) * landmarkCount);
  const hierarchy = { ...graph, landmarkCount, levels };
  for (let landmark = 0; landmark < landmarkCount; landmark++) {
    lowerLevels(hierarchy, landmark, touched, 1);
  }
  return hierarchy;
}

/** Dijkstra's search from some portals, until no edge climbs more than `slope` times its weight. */
function lowerLevels(
  hierarchy: Hierarchy,
  landmark: number,
  sources: readonly number[],
  slope: number,
): void {
  const { levels, landmarkCount } = hierarchy;
  const queue = new FlatQueue();
  for (const source of sources) queue.push(source, levels[source * landmarkCount + landmark]);
  while (queue.length) {
    const level = queue.peekValue() ?? 0;
    const portal = queue.pop() ?? 0;
    if (level > levels[portal * landmarkCount + landmark]) continue;
    for (let side = 0; side < 2; side++) {
      const { portals, weights } = clusterOfPortal(hierarchy, portal, side);
      const count = portals.length;
      const index = portals.indexOf(portal);
      for (let i = 0; i < count; i++) {
        const slot = portals[i] * landmarkCount + landmark;
        if (level >= levels[slot]) continue;
        // The lighter direction, so that each landmark serves routes both to it and from it.
        const weight = Math.min(weights[index * count + i], weights[i * count + index]);
        const lowered = level + Math.floor(weight * slope);
        if (lowered >= levels[slot]) continue;
        levels[slot] = lowered;
        queue.push(portals[i], lowered | 0);
      }
    }
  }
}
