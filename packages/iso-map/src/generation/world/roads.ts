import type { Tile } from '../../map/model';
import type { Draft } from '../draft';
import { nodeOfTile } from '../land/sketch';
import type { MapPlan } from '../plan';
import { followTree, growTree, NO_NODE, type RouteTree } from '../routes/tree';
import { type Going, layWay } from './ways';

/** The cheapest way between two landmarks, by the two nodes where their territories meet. */
interface Link {
  readonly cost: number;
  readonly nodes: readonly [number, number];
}

/** With boats, a road reaches this many nodes out from a shore: a bridge if it meets one, else a jetty. */
const JETTY = 3;

/**
 * Joins the starts and the strongholds as a relative neighbourhood graph: two get a road unless a
 * third is nearer to both. That includes a spanning tree, and closes the ring of starts.
 */
export function buildRoads(map: Draft, plan: MapPlan, going: Going): void {
  const { sketch, tolls } = going;
  const landmarks: Tile[] = [...plan.starts, ...map.strongholds];
  const roots = landmarks.map((tile) => nodeOfTile(sketch, tile));
  const tree = growTree(sketch, tolls, roots, true);
  const links = findLinks(going, tree, roots);
  const { field: depth, level } = going.fields.water;
  const isDry = (node: number): boolean => depth[node] <= level;

  links.forEach((fromA, a) => {
    for (const [b, { cost, nodes: meeting }] of fromA) {
      const isNearer = ([c, link]: [number, Link]): boolean =>
        link.cost < cost && (links[b].get(c)?.cost ?? cost) < cost;
      if (b < a || [...fromA].some(isNearer)) continue;
      const nodes = [...followTree(tree, meeting[0]).reverse(), ...followTree(tree, meeting[1])];
      const isBuilt = (at: number): boolean =>
        !plan.boats || nodes.slice(Math.max(at - JETTY, 0), at + JETTY).some(isDry);
      layWay(map, going, [landmarks[a], landmarks[b]], nodes, (_, at) => isBuilt(at));
    }
  });
}

/** Mehlhorn's method: one search from all landmarks, and the cheapest crossing of each border. */
function findLinks(going: Going, next: RouteTree, roots: number[]): Map<number, Link>[] {
  const { sketch } = going;
  const { owners, costs } = findTerritories(going, next, roots);
  const links = roots.map(() => new Map<number, Link>());
  const link = (a: number, b: number, from: number, to: number): void => {
    const cost = costs[from] + costs[to];
    if (a === b || cost >= (links[a].get(b)?.cost ?? Infinity)) return;
    links[a].set(b, { cost, nodes: [from, to] });
    links[b].set(a, { cost, nodes: [to, from] });
  };
  const cross = (from: number, to: number): void => {
    if (owners[from] !== owners[to] && next[to] !== NO_NODE)
      link(owners[from], owners[to], from, to);
  };
  for (let node = 0; node < next.length; node++) {
    if (next[node] === NO_NODE) continue;
    cross(node, node + 1);
    cross(node, node + sketch.columns);
  }
  // Landmarks that share a cell are joined across it.
  for (const [landmark, root] of roots.entries()) link(landmark, owners[root], root, root);
  return links;
}

/** For each node with a way, the landmark that it leads to and the tolls on the way there. */
function findTerritories(
  { sketch, tolls }: Going,
  next: RouteTree,
  roots: readonly number[],
): Record<'owners' | 'costs', Int32Array> {
  const owners = new Int32Array(sketch.blank().buffer).fill(NO_NODE);
  const costs = new Int32Array(sketch.blank().buffer);
  for (const [landmark, root] of roots.entries()) owners[root] = landmark;
  for (let node = 0; node < next.length; node++) {
    if (next[node] === NO_NODE) continue;
    // Goes as far as a node that is known, and then over the same stretch again to fill it in.
    let known = node;
    let cost = 0;
    for (; owners[known] === NO_NODE; known = next[known]) cost += tolls[known] | 0;
    for (let at = node; at !== known; at = next[at]) {
      owners[at] = owners[known];
      costs[at] = costs[known] + cost;
      cost -= tolls[at] | 0;
    }
  }
  return { owners, costs };
}
