import type { Material } from '../ground/looks';
import type { Picture } from '../options';
import { paintBush, paintFir, paintLime, paintOak, paintReeds, paintRocks } from './nature';
import { paintHaystack, paintStall, paintStores } from './props';

interface Scatter {
  /** The share of tiles that have one. */
  readonly density: number;
  readonly isClumped?: boolean;
  /** Each picture's painter, and its light against the ground. Up to four share a quick program. */
  readonly kinds: readonly (readonly [(color: string, seed: number) => Picture, number])[];
}

const paintTownTree = (_: string, seed: number): Picture => paintLime('#6f9e48', seed);

/** What stands about on each material. */
export const SCENERY: Partial<Record<Material, Scatter>> = {
  trees: {
    density: 0.8,
    kinds: [
      [paintFir, 0.92],
      [paintFir, 1.05],
      [paintOak, 1.45],
      [paintOak, 1.7],
    ],
  },
  grass: {
    density: 0.2,
    isClumped: true,
    kinds: [
      [paintLime, 0.82],
      [paintBush, 0.7],
      [paintBush, 0.78],
      [paintBush, 0.9],
    ],
  },
  paving: {
    density: 0.055,
    kinds: [
      [paintStall, 1],
      [paintStores, 1],
      [paintHaystack, 1],
      [paintTownTree, 1],
    ],
  },
  reeds: { density: 0.25, kinds: [[paintReeds, 1.15]] },
  dunes: { density: 0.008, kinds: [[paintRocks, 0.85]] },
};
