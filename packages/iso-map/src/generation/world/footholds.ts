import { lerp, smoothstep } from '../land/curves';
import { CELL, forNodesNear, type Sketch } from '../land/sketch';
import type { MapPlan } from '../plan';

// Wherever a start falls, it gets dry land. `level` is that of the water's field, `depth`.
// The weights here were chosen by eye.

/** How far a start is raised above the water's level, in the field's units. */
const DRYNESS = 0.3;

/** Raises the land round the first start, of which the others get a copy. */
export function drainFirstStart(
  plan: MapPlan,
  sketch: Sketch,
  depth: Float32Array,
  level: number,
): void {
  const reach = plan.townRadius * 1.5 + Math.min(plan.width, plan.height) * 0.07;
  forNodesNear(sketch, plan.starts[0], reach, (node, near) => {
    depth[node] = Math.min(depth[node], lerp(depth[node], level - DRYNESS, near * near));
  });
}

/** Gives each start an island of its own, so that no side begins with more land than another. */
export function raiseHomeIslands(
  plan: MapPlan,
  sketch: Sketch,
  depth: Float32Array,
  level: number,
): void {
  const { starts, alike, townRadius } = plan;
  const radius = Math.max(alike * 0.8, townRadius * 1.6, CELL);
  const bays = sketch.noise(Math.max(radius * 0.6, CELL), 2 * CELL, 0.6);
  for (const start of starts) {
    forNodesNear(sketch, start, 2 * radius, (node, near) => {
      // The squared distance in radii: the coast lies about 1, and a moat beyond it.
      const outward = 4 * (1 - near);
      const rough = bays[node] * 1.3 * Math.min(outward, 1);
      const island = level + (outward - 1) * 0.5 + rough;
      depth[node] = lerp(depth[node], island, smoothstep(near * 2.4));
    });
  }
}
