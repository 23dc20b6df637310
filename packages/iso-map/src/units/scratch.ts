import { scratch } from '@x/core/internal';
import type { Occluders } from '../fog/occlusion/occluders';
import type { CellLists } from './cells';
import type { Bodies } from './motion/bodies';
import type { ChestIndex } from './motion/pickups';
import type { Pushes } from './motion/separate';
import type { FloodMemory } from './planning/flood';
import type { SlotIndex } from './roster/slots';

/** Arrays with an element for each unit, and more. */
interface StepArrays extends Pushes {
  readonly costs: Float64Array;
  readonly radii: Float64Array;
  readonly quarries: Int32Array;
}

interface UnitScratch {
  arrays?: StepArrays;
  slots?: SlotIndex;
  chestIndex?: ChestIndex;
  /** For keeping units apart. */
  crowd?: CellLists;
  bodies?: Bodies;
  flood?: FloodMemory;
  /** For lines of sight where only blocked tiles stop it. */
  occluders?: Occluders;
  /** For `findUnitsNear`, kept while it is asked about the same units. */
  nearby?: CellLists;
}

const createUnitScratch = (): UnitScratch => ({});

export function unitScratch(): UnitScratch {
  return scratch(createUnitScratch);
}

export function stepScratch(count: number): StepArrays {
  const memory = unitScratch();
  if (!memory.arrays || memory.arrays.costs.length < count) {
    const size = 2 << (32 - Math.clz32(count));
    memory.arrays = {
      costs: new Float64Array(size),
      radii: new Float64Array(size),
      quarries: new Int32Array(size),
      pushX: new Float64Array(size),
      pushY: new Float64Array(size),
      met: new Int32Array(size),
    };
  }
  return memory.arrays;
}
