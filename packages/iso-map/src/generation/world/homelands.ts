import { lerp, smoothstep } from '../land/curves';
import type { LandFields } from '../land/fields';
import { CELL, forNodesNear, nodeOfTile, type Sketch } from '../land/sketch';
import type { MapPlan } from '../plan';

/** The land round a start is an exact copy out to `alike`, and fades out by this many times it. */
export const HOMELAND_FADE = 2;
/** The `near` of `forNodesNear` from which the copy is exact: 1 − 1 / `HOMELAND_FADE`². */
const FULLY_COPIED = 0.75;
/** How strongly noise frays the fading, which would otherwise show as a circle. */
const FRAYING = 7;

/** Gives every side the same land round its start, in the fields that it is passed. */
export type EvenOut = (...fields: Float32Array[]) => void;

/**
 * Copies fields from round the first start to each other one. Each gets another of the square's
 * eight symmetries, which hides the likeness and keeps every distance.
 */
export function planHomelands({ starts, alike }: MapPlan, sketch: Sketch): EvenOut {
  // Each node that is changed, the node that it copies, and the share that it takes of it.
  const nodes: number[] = [];
  const originals: number[] = [];
  const shares: number[] = [];
  const { columns } = sketch;
  const first = nodeOfTile(sketch, starts[0]);
  const fray = starts.length > 1 ? sketch.noise(Math.max(alike * 0.7, CELL), 12, 0.6) : [];
  for (let side = 1; side < starts.length; side++) {
    const center = nodeOfTile(sketch, starts[side]);
    const [flipsX, flipsY, swaps] = [side & 1, side & 2, side & 4];
    const across = (flipsX ? -1 : 1) * (swaps ? columns : 1);
    const down = (flipsY ? -1 : 1) * (swaps ? 1 : columns);
    forNodesNear(sketch, starts[side], alike * HOMELAND_FADE, (node, near) => {
      const dx = (node % columns) - (center % columns);
      const dy = ((node - center - dx) / columns) | 0;
      const t = Math.min(near / FULLY_COPIED, 1);
      nodes.push(node);
      originals.push(first + dx * across + dy * down);
      shares.push(smoothstep(t + fray[node] * FRAYING * t * (1 - t)));
    });
  }
  return (...fields) => {
    for (const field of fields) {
      for (let i = 0; i < nodes.length; i++) {
        field[nodes[i]] = lerp(field[nodes[i]], field[originals[i]], shares[i]);
      }
    }
  };
}

/** All the fields but the water's, which is evened out before its level is found. */
export function landFieldsOf({
  range,
  swamp,
  desert,
  forest,
  hills,
  rock,
  home,
}: LandFields): Float32Array[] {
  return [range.field, swamp.field, desert.field, forest.field, hills, rock, home];
}
