import { RELIEF_STEPS } from '../../map/model';
import type { Draft } from '../draft';
import type { LandFields } from '../land/fields';
import { type Sketch, sampleLine, valueAlong } from '../land/sketch';
import { createSurvey } from '../land/survey';
import type { MapPlan } from '../plan';
import type { PlannedBiome } from './biome-rules';
import { type Paving, pavingOf, resurface } from './resurface';

/** Dryness is the desert's field. It is compared as whole numbers, at this many to the unit. */
const DRYNESS_SCALE = 65536;

/** A biome, with its bounds on moisture as levels of dryness. */
interface Bounds {
  readonly paving: Paving;
  readonly wettest: number;
  readonly driest: number;
}

/** Gives each tile the terrain of the first biome that it suits. Its height stays as it is. */
export function paintBiomes(map: Draft, plan: MapPlan, sketch: Sketch, fields: LandFields): void {
  const { biomes, shares } = plan;
  // Moisture is a rank: the share of the land that is drier.
  const drynessAt = (moisture: number): number => {
    if (moisture % 1 === 0) return moisture ? -Infinity : Infinity;
    const survey = createSurvey(sketch);
    survey(fields.water.field, shares.water);
    return survey(fields.desert.field, moisture * (1 - shares.water)).level * DRYNESS_SCALE;
  };
  const bounds = biomes.map(({ terrain, minMoisture, maxMoisture }) => ({
    paving: pavingOf(map, terrain),
    wettest: drynessAt(maxMoisture),
    driest: drynessAt(minMoisture),
  }));
  const suited = tabulateSuited(map, biomes);
  const dryness = new Int32Array(sketch.columns);
  for (let y = 0; y < map.height; y++) {
    sampleLine(dryness, fields.desert.field, y, DRYNESS_SCALE);
    paintRow(map, y * map.width, suited, bounds, dryness);
  }
}

/** For a terrain (the index's high byte) and a relief (its low byte), a bit for each biome it suits. */
function tabulateSuited({ terrainTypes }: Draft, biomes: readonly PlannedBiome[]): Int32Array {
  const suited = new Int32Array(terrainTypes.length << 8);
  biomes.forEach(({ on, minHeight, maxHeight }, biome) => {
    for (const terrain of on) {
      for (let relief = -128; relief < 128; relief++) {
        const height = terrainTypes[terrain].height + relief / RELIEF_STEPS;
        if (height < minHeight || height > maxHeight) continue;
        suited[(terrain << 8) | (relief & 0xff)] |= 1 << biome;
      }
    }
  });
  return suited;
}

function paintRow(
  map: Draft,
  rowStart: number,
  suited: Int32Array,
  bounds: readonly Bounds[],
  dryness: Int32Array,
): void {
  const { terrain, relief } = map;
  const end = rowStart + map.width;
  for (let i = rowStart; i < end; i++) {
    // Most tiles suit no biome, and this loop is kept tight for them.
    let left = suited[(terrain[i] << 8) | (relief[i] & 0xff)];
    while (left === 0 && ++i < end) left = suited[(terrain[i] << 8) | (relief[i] & 0xff)];
    if (left === 0) return;
    const dry = valueAlong(dryness, i - rowStart);
    // Each turn drops the lowest bit, which is the first biome that is left to try.
    for (; left !== 0; left &= left - 1) {
      const biome = bounds[31 - Math.clz32(left & -left)];
      if (dry < biome.wettest || dry > biome.driest) continue;
      resurface(map, i, biome.paving);
      break;
    }
  }
}
