import type { Sketch } from './sketch';

/** A terrain lies where its field is above its level, unless an earlier layer lies there. */
export interface Layer {
  readonly terrain: number;
  readonly field: Float32Array;
  readonly level: number;
}

/** Makes the next layer, at the level at which it covers this share of the map. */
export type Cover = (terrain: number, field: Float32Array, share: number) => Layer;

const NODES = 1200;
/** Further than any field strays from 0. */
const BEYOND = 9.5;

/** Judges shares by evenly spread nodes: those of the R2 low-discrepancy sequence. */
export function createSurvey({ columns, rows }: Sketch): Cover {
  let free = new Int32Array(NODES).map((_, i) => {
    const column = Math.floor(((i * 0.754877666) % 1) * columns);
    return Math.floor(((i * 0.569840291) % 1) * rows) * columns + column;
  });
  let uncovered = 1;
  return (terrain, field, share) => {
    uncovered -= share;
    const values = new Float32Array(free).map((_, i) => field[free[i]]).sort();
    const spared = Math.min(Math.round(uncovered * NODES), free.length);
    const level = share > 0 ? (values[spared - 1] ?? -BEYOND) : BEYOND;
    free = free.filter((node) => field[node] <= level);
    return { terrain, field, level };
  };
}
