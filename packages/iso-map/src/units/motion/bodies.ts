import { lowestBit } from '../../map/bits';
import { bucketOf, Cell, cellOf, countBuckets } from '../cells';
import { type Position, type Route, Status } from '../model';
import { unitScratch } from '../scratch';
import { moverOf, type Step } from '../step';

/**
 * A spatial hash of where units are, and of the spots that they have claimed. Each team has lists
 * of its own, so that looking for hostile units passes no friend. A unit that moves on is listed
 * again and not unlisted: whoever reads a list looks up where each unit is now.
 */
export interface Bodies {
  /** By bucket, a bit for each team that has a list there. */
  readonly teamBits: Int32Array;
  readonly heads: Int32Array;
  /** Pairs of a slot and the next pair in its list. */
  nodes: Int32Array;
  nodeCount: number;
  /** What `findBodies` found. */
  readonly found: Int32Array;
  foundCount: number;
}

enum Grid {
  CellsPerTile = 0.5,
  /** From one team's lists to the next's. Any odd number will do. */
  TeamStride = 7919,
  TeamsWithBits = 32,
  /** In a greater crush, the rest are overlooked. */
  MaxFound = 256,
}

function bodiesOf(step: Step): Bodies {
  if (step.bodies) return step.bodies;
  const count = step.ids.length;
  // Its cells are large, so fewer are in use than there are units.
  const size = countBuckets(count >> 2);
  const memory = unitScratch();
  if (memory.bodies?.heads.length !== size) {
    const [teamBits, heads, nodes] = [size, size, 4 * size].map((length) => new Int32Array(length));
    memory.bodies = {
      teamBits,
      heads,
      nodes,
      nodeCount: 0,
      found: new Int32Array(Grid.MaxFound),
      foundCount: 0,
    };
  }
  const { bodies } = memory;
  bodies.teamBits.fill(0);
  bodies.heads.fill(Cell.Nobody);
  bodies.nodeCount = 0;
  step.bodies = bodies;
  for (let slot = 0; slot < count; slot++) {
    listBody(step, slot, step.x[slot], step.y[slot]);
    const berth = step.statuses[slot] === Status.Berthing && step.routes[slot]?.waypoints.at(-1);
    if (berth) listBody(step, slot, berth.x, berth.y);
  }
  return bodies;
}

export function listBody(step: Step, slot: number, x: number, y: number): void {
  const { bodies } = step;
  if (!bodies) return;
  if (bodies.nodeCount === bodies.nodes.length) {
    const nodes = new Int32Array(2 * bodies.nodeCount);
    nodes.set(bodies.nodes);
    bodies.nodes = nodes;
  }
  const { heads, nodes, nodeCount } = bodies;
  const bit = moverOf(step, slot).team % Grid.TeamsWithBits;
  const bucket = bucketOf(heads, cellOf(x, Grid.CellsPerTile), cellOf(y, Grid.CellsPerTile));
  const list = (bucket + bit * Grid.TeamStride) & (heads.length - 1);
  bodies.teamBits[bucket] |= 1 << bit;
  nodes[nodeCount] = slot;
  nodes[nodeCount + 1] = heads[list];
  heads[list] = nodeCount;
  bodies.nodeCount += 2;
}

/** Lists a unit again if it has left the cell of the point where it was. */
export function relistBody(step: Step, slot: number, fromX: number, fromY: number): void {
  const x = step.x[slot];
  const y = step.y[slot];
  const isSameCell =
    cellOf(x, Grid.CellsPerTile) === cellOf(fromX, Grid.CellsPerTile) &&
    cellOf(y, Grid.CellsPerTile) === cellOf(fromY, Grid.CellsPerTile);
  if (!isSameCell) listBody(step, slot, x, y);
}

/**
 * Fills `found` with the other units whose bodies this one could touch from within `reach` of a
 * point: the hostile ones where they are, or else all that rest, at the spots where they will.
 */
export function findBodies(
  step: Step,
  slot: number,
  x: number,
  y: number,
  reach: number,
  wantsHostile: boolean,
): Bodies {
  const bodies = bodiesOf(step);
  const { teamBits, heads, nodes, found } = bodies;
  const { team, flies, radius } = moverOf(step, slot);
  const hasOwnBit = step.maxTeam < Grid.TeamsWithBits;
  const wanted = wantsHostile && hasOwnBit ? ~(1 << team) : ~0;
  const margin = reach + radius + step.maxRadius;
  const left = cellOf(x - margin, Grid.CellsPerTile);
  const right = cellOf(x + margin, Grid.CellsPerTile);
  const bottom = cellOf(y + margin, Grid.CellsPerTile);
  let count = 0;
  for (let row = cellOf(y - margin, Grid.CellsPerTile); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const bucket = bucketOf(heads, column, row);
      for (let bits = teamBits[bucket] & wanted; bits; bits &= bits - 1) {
        const list = (bucket + lowestBit(bits) * Grid.TeamStride) & (heads.length - 1);
        for (
          let node = heads[list];
          node !== Cell.Nobody && count < Grid.MaxFound;
          node = nodes[node + 1]
        ) {
          const other = nodes[node];
          const limit = reach + radius + step.radii[other];
          const dx = (wantsHostile ? step.x[other] : restX(step, other)) - x;
          const dy = (wantsHostile ? step.y[other] : restY(step, other)) - y;
          if (!(dx * dx + dy * dy < limit * limit) || other === slot) continue;
          const its = moverOf(step, other);
          if (its.flies === flies && its.radius && !(wantsHostile && its.team === team))
            found[count++] = other;
        }
      }
    }
  }
  bodies.foundCount = count;
  return bodies;
}

/** Where a unit stands or has claimed a spot, or `NaN` if it is only passing. */
export function restX(step: Step, slot: number): number {
  const status = step.statuses[slot];
  if (status < Status.Waiting) return step.x[slot];
  return status === Status.Berthing ? berthOf(step, slot).x : Number.NaN;
}

export function restY(step: Step, slot: number): number {
  return step.statuses[slot] === Status.Berthing ? berthOf(step, slot).y : step.y[slot];
}

function berthOf(step: Step, slot: number): Position {
  const { waypoints } = step.routes[slot] as Route;
  return waypoints[waypoints.length - 1];
}
