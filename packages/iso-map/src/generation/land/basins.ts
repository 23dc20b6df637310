import type { MapPlan } from '../plan';
import { lerp } from './curves';
import { homeReach } from './home';
import { fillField, forNodesNear, type Sketch } from './sketch';

/** The depth under the town, which is dry at all but the greatest shares of water. */
const TOWN_DEPTH = -0.15;
/** Water beyond this share is drawn to the edges, this strongly, so that the land holds together. */
const LAKES_SHARE = 0.25;
const DOME_A_SHARE = 1.2;

/** Lakes round a dry town. */
export function shapeBasins(
  plan: MapPlan,
  sketch: Sketch,
  depth: Float32Array,
  home: Float32Array,
): void {
  const dome = (plan.shares.water - LAKES_SHARE) * DOME_A_SHARE;
  const drained = (node: number): number => lerp(depth[node], TOWN_DEPTH, home[node]);
  if (dome > 0) {
    fillField(sketch, depth, (node, dx, dy) => drained(node) + dome * (dx * dx + dy * dy));
    return;
  }
  forNodesNear(sketch, plan.starts[0], homeReach(plan), (node) => {
    depth[node] = drained(node);
  });
}
