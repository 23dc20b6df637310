import { MAX_MAP_SIDE, RELIEF_STEPS } from '../../map/model';
import { type Ground, heightOf, isExplored, stepsOf } from '../../view/ground';
import { centerY } from '../../view/lens';
import { NOTHING } from '../../view/spans';
import { colorOfTop } from './light';
import { LEFT_FACE, RIGHT_FACE } from './palette';
import type { Scene } from './scene';
import { patternSheet, shadowSheet, type Textures, texturesFor } from './textures';

/**
 * How each tile that the last column crossed looks, by its `x + y`. The next column crosses
 * mostly the same tiles, so each is worked out once.
 */
export interface Looks {
  readonly textures: Textures;
  /** `FIELDS` numbers a tile. */
  readonly fields: Int32Array;
  /** How far down the viewport its top is centred. */
  readonly centers: Float64Array;
  readonly patterns: Int8Array[];
  readonly shadows: Int8Array[];
}

/** Which tile of this depth the look is of. */
export const X = 0;
/** Its place in the palette. */
export const TOP = 1;
/** The colour that hangs over the left face, and then that over the right. */
export const TURF = 2;
export const FIELDS = 4;

/** The drop at the edge of what is drawn, in steps of relief. */
const TALL = 128;
const DEPTHS = 2 * MAX_MAP_SIDE;

let scratch: Omit<Looks, 'textures'> | undefined;

export function createLooks({ ground, lens }: Scene): Looks {
  scratch ??= {
    fields: new Int32Array(DEPTHS * FIELDS),
    centers: new Float64Array(DEPTHS),
    patterns: new Array(DEPTHS).fill(new Int8Array(0)),
    shadows: new Array(DEPTHS).fill(new Int8Array(0)),
  };
  scratch.fields.fill(NOTHING, 0, (ground.width + ground.height) * FIELDS);
  return { textures: texturesFor(lens.halfWidth * 2), ...scratch };
}

export function findLook(scene: Scene, looks: Looks, x: number, y: number): void {
  const { ground, palette, light } = scene;
  const { textures, fields } = looks;
  const index = y * ground.width + x;
  const terrain = ground.terrain[index];
  const steps = stepsOf(ground, index);
  const top = colorOfTop(ground, light, x, y);
  const leftRise = stepsOr(ground, x - 1, y, steps) - steps;
  const rightRise = stepsOr(ground, x, y - 1, steps) - steps;
  const leftDrop = steps - stepsOr(ground, x, y + 1, steps - TALL);
  const rightDrop = steps - stepsOr(ground, x + 1, y, steps - TALL);
  const at = (x + y) * FIELDS;

  looks.centers[x + y] = centerY(scene.lens, x, y, heightOf(ground, index));
  looks.patterns[x + y] = patternSheet(textures, palette.patterns[terrain], x, y);
  looks.shadows[x + y] = shadowSheet(textures, leftRise, rightRise, palette.waters[terrain] === 1);
  fields[at + X] = x;
  fields[at + TOP] = top;
  fields[at + TURF] = palette.ramps[top + turfLevel(scene, LEFT_FACE, leftDrop)];
  fields[at + TURF + 1] = palette.ramps[top + turfLevel(scene, RIGHT_FACE, rightDrop)];
}

/** A step of a pixel or two would look like a seam, so its shade fades in with its height. */
function turfLevel({ lens }: Scene, face: number, drop: number): number {
  const pixels = (drop * lens.lift) / RELIEF_STEPS;
  return pixels < 1 ? 0 : ((face - 20) * (pixels < 6 ? pixels - 1 : 5) * 0.1) | 0;
}

/** A neighbour that is off the map or unexplored must tell nothing. */
function stepsOr(ground: Ground, x: number, y: number, otherwise: number): number {
  const isKnown = (x | y) >= 0 && x < ground.width && y < ground.height && isExplored(ground, x, y);
  return isKnown ? stepsOf(ground, y * ground.width + x) : otherwise;
}
