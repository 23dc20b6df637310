import { MAX_MAP_SIDE } from '../../map/model';
import { type Ground, heightOf, isExplored, isVisible } from '../../view/ground';
import { centerY } from '../../view/lens';
import { NOTHING } from '../../view/spans';
import { colorOfTop } from './light';
import { FOGGED, faceLevel, rampOf, SIDE } from './palette';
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
  readonly centers: Float64Array;
  readonly patterns: Int8Array[];
  readonly shadows: Int8Array[];
}

/** Which tile of this depth the look is of. */
export const X = 0;
/** Places in the palette. */
export const TOP = 1;
export const CLIFF = 2;
/** The colour that hangs over the left face, and then that over the right. */
export const TURF = 3;
export const FIELDS = 5;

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
  const { ground, lens, palette, light } = scene;
  const { textures, fields } = looks;
  const index = y * ground.width + x;
  const terrain = ground.terrain[index];
  const height = heightOf(ground, index);
  const top = colorOfTop(ground, light, x, y);
  const leftRise = heightOr(ground, x - 1, y, height) - height;
  const rightRise = heightOr(ground, x, y - 1, height) - height;
  const leftDrop = (height - heightOr(ground, x, y + 1, ground.floor)) * lens.lift;
  const rightDrop = (height - heightOr(ground, x + 1, y, ground.floor)) * lens.lift;
  const at = (x + y) * FIELDS;

  looks.patterns[x + y] = patternSheet(textures, palette.patterns[terrain], x, y);
  looks.shadows[x + y] = shadowSheet(textures, leftRise, rightRise, palette.waters[terrain] === 1);
  looks.centers[x + y] = centerY(lens, x, y, height);
  fields[at + X] = x;
  fields[at + TOP] = top;
  fields[at + CLIFF] = rampOf(terrain) + SIDE + (isVisible(ground, x, y) ? 0 : FOGGED);
  fields[at + TURF] = palette.ramps[top + turfLevel(faceLevel(-1), leftDrop)];
  fields[at + TURF + 1] = palette.ramps[top + turfLevel(faceLevel(1), rightDrop)];
}

/** A step of a pixel or two would look like a seam, so its shade fades in with its height. */
function turfLevel(face: number, pixels: number): number {
  return pixels < 1 ? 0 : ((face - 20) * (pixels < 6 ? pixels - 1 : 5) * 0.1) | 0;
}

/** A neighbour that is off the map or unexplored must tell nothing. */
function heightOr(ground: Ground, x: number, y: number, otherwise: number): number {
  const isKnown = (x | y) >= 0 && x < ground.width && y < ground.height && isExplored(ground, x, y);
  return isKnown ? heightOf(ground, y * ground.width + x) : otherwise;
}
