import { shapeBasins } from '../land/basins';
import { smoothstep } from '../land/curves';
import type { ShapeWater } from '../land/fields';
import { CELL, fillField, type Sketch } from '../land/sketch';
import { createSurvey } from '../land/survey';
import type { MapPlan } from '../plan';
import { drainFirstStart, raiseHomeIslands } from './footholds';
import type { EvenOut } from './homelands';

// The wavelengths and weights here were chosen by eye.

/** The water of the kind of land, round starts that are all alike and dry. */
export function asCoasts(plan: MapPlan, sketch: Sketch, evenOut: EvenOut): ShapeWater {
  const { land, starts } = plan;
  return (depth, home) => {
    if (land === 'inland') shapeBasins(plan, sketch, depth, home);
    else
      addOpenSea(
        sketch,
        depth,
        land === 'continent' ? asDome(plan, sketch) : asIslands(plan, sketch),
      );
    if (land === 'inland' && starts.length === 1) return;

    const { level } = createSurvey(sketch)(depth, plan.shares.water);
    const prepareStarts =
      land === 'archipelago' && starts.length > 1 ? raiseHomeIslands : drainFirstStart;
    prepareStarts(plan, sketch, depth, level);
    evenOut(depth);
  };
}

/** The sea's depth at a node. `outward` is the squared distance from the center, 1 at an edge's middle. */
type SeaAt = (node: number, outward: number) => number;

/** Adds the sea, and deep water all round, which keeps the land off the edges. */
function addOpenSea(sketch: Sketch, depth: Float32Array, seaAt: SeaAt): void {
  fillField(sketch, depth, (node, dx, dy) => {
    const across = dx * dx;
    const down = dy * dy;
    const inside = (1 - across * across) * (1 - down * down);
    return depth[node] + seaAt(node, across + down) + smoothstep(1 - inside * 2) * 1.6;
  });
}

/** A continent is a dome with a level top, which leaves room for lakes. Noise cuts gulfs into it. */
function asDome({ width, height }: MapPlan, sketch: Sketch): SeaAt {
  const outline = sketchOutline(sketch, Math.min(width, height) * 0.2);
  return (node, outward) => {
    const gulf = outline[node] * 3.4 * Math.min(0.3 + outward * 2, 1);
    return Math.max(gulf + outward * 2.3 - 1.45, -0.33);
  };
}

/** Islands are a noise's peaks and its pits alike. Straits run where it, or a second noise, is 0. */
function asIslands({ width, height, featureSize }: MapPlan, sketch: Sketch): SeaAt {
  const wavelength = Math.min(featureSize * 1.3, width * 0.15, height * 0.15);
  const outline = sketchOutline(sketch, wavelength);
  const straits = sketchOutline(sketch, wavelength * 1.6);
  // A strait that was much narrower than two cells would close up in places.
  const narrowness = Math.min(wavelength / 12, 5);
  return (node) => {
    const height = Math.abs(outline[node]);
    const offshore = Math.min(height, Math.abs(straits[node]));
    return -(0.7 + 2.4 * height) * smoothstep(offshore * narrowness);
  };
}

function sketchOutline({ noise }: Sketch, wavelength: number): Float32Array {
  return noise(Math.max(wavelength, CELL), Math.max(wavelength / 4, CELL), 0.5);
}
