import { valueNoise } from '@x/iso-map';
import { Color } from 'pixi.js';
import { chances } from './easel';

// Rock is too intricate to draw stroke by stroke. It is a field of heights, which is lit and then
// painted a row at a time from the front, each column only above what is there ("voxel space").

/** A mass of rock on a round foot. */
export interface Rock {
  /** In pixels: across its foot, which is half as deep on screen, and up to its top. */
  readonly width: number;
  readonly rise: number;
  /** Its summits: each a place from -1 to 1, a radius, and a share of the whole rise. */
  readonly summits: readonly (readonly [x: number, y: number, radius: number, height: number])[];
  /** 1 for a peak, and more for a boulder with a flat top. */
  readonly steepness: number;
  readonly color: string;
  /** It lies on the ledges above this share of the rise. */
  readonly snow?: { readonly color: string; readonly line: number };
  /** The pixels of height over which its foot fades into the ground. */
  readonly fade: number;
}

/** Square fields of noise from -1 to 1, from which each rock takes another part. */
export interface Grain {
  readonly side: number;
  readonly ridges: Float32Array;
  readonly gullies: Float32Array;
}

/** Towards the sun: to the left, a little to the front, and up. */
const SUN = [-0.74, 0.2, 0.64];
/** How far a shadow's edge drops in a pixel. */
const SHADOW_SLOPE = 0.8;
const SHADOW_ALPHA = 0.34;
const FACES = 5;
const BEND = 0.13;

export function createGrain(width: number): Grain {
  const side = Math.round(1.5 * width);
  const field = (seed: number, waves: number, octaves: number, persistence: number): Float32Array =>
    valueNoise({
      seed,
      width: side,
      height: side,
      wavelength: width / waves,
      octaves,
      persistence,
    });
  return { side, ridges: field(1, 5, 3, 0.45), gullies: field(2, 15, 5, 0.55) };
}

/** Its picture is `width` by `rise + width / 2`, with the middle of its foot `width / 4` from the bottom. */
export function paintRock(rock: Rock, grain: Grain, variant: number): ImageData {
  const { width, rise, snow, fade } = rock;
  const depth = width / 2;
  const heights = raiseRock(rock, grain, variant);
  const image = new ImageData(width, rise + depth);
  const { data } = image;
  const [stone, white] = [rock.color, snow?.color].map((it) => new Color(it).toUint8RgbArray());
  const horizon = new Int32Array(width).fill(rise + depth);
  for (let row = depth - 2; row > 0; row--) {
    let shadowTop = 0;
    for (let x = 1, at = row * width + 1; x < width - 1; x++, at++) {
      const height = heights[at];
      shadowTop = Math.max(shadowTop - SHADOW_SLOPE, height);
      const top = Math.max(Math.round(rise + row - height), 0);
      if (top >= horizon[x]) continue;
      // A row is two pixels deep on the ground.
      const slopeX = (heights[at + 1] - heights[at - 1]) / 2;
      const slopeY = (heights[at + width] - heights[at - width]) / 4;
      const flatness = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
      const shadow = Math.min((shadowTop - height) / 10, 1);
      const facing = (SUN[2] - slopeX * SUN[0] - slopeY * SUN[1]) * flatness;
      const sun = Math.max(facing, 0) * (1 - 0.8 * shadow);
      const sky = 0.4 + 0.2 * flatness + 0.2 * facing;
      const snowy = snow ? clamp(14 * (0.7 * (height / rise - snow.line) + flatness - 0.6)) : 0;
      const solid = clamp(height / fade);
      const alpha = solid + (1 - solid) * SHADOW_ALPHA * shadow * clamp((width - x) / 40);
      for (let y = top; y < horizon[x] && alpha > 0; y++) {
        // Squeezed, the noise makes beds of stone, and its zero the cracks between them.
        const bed = grain.gullies[((3 * y + x) % grain.side) * grain.side + x];
        const grit = grain.gullies[((7 * y) % grain.side) * grain.side + ((7 * x) % grain.side)];
        const streak = 0.97 + 0.2 * bed + 0.16 * grit - Math.max(0.2 - 5 * Math.abs(bed), 0);
        for (let channel = 0; channel < 3; channel++) {
          const own = stone[channel] * streak * (1 - snowy) + white[channel] * snowy;
          const light = sky * (0.88 + 0.07 * channel) + sun * (0.76 - 0.1 * channel);
          data[4 * (y * width + x) + channel] = (own * light * solid) / alpha;
        }
        data[4 * (y * width + x) + 3] = 0xff * alpha;
      }
      horizon[x] = top;
    }
  }
  return image;
}

const clamp = (value: number): number => Math.min(Math.max(value, 0), 1);

/** Pyramids of uneven faces, cut by ridged noise (Musgrave). */
function raiseRock(
  { width, rise, summits, steepness }: Rock,
  { side, ridges, gullies }: Grain,
  variant: number,
): Float32Array {
  const heights = new Float32Array((width * width) / 2);
  const chance = chances(variant);
  const spare = Math.floor((side - width) / 3);
  const first = Math.floor(chance() * spare) * side + Math.floor(chance() * spare);
  const bent = spare * side + spare;
  for (const [middleX, middleY, radius, top] of summits) {
    const turn = chance();
    const faces = Float64Array.from({ length: 2 * FACES });
    for (let i = 0; i < FACES; i++) {
      const [angle, slope] = [
        (2 * Math.PI * (i + turn + 0.3 * chance())) / FACES,
        (1.15 + 0.25 * chance()) / radius,
      ];
      faces.set([slope * Math.cos(angle), slope * Math.sin(angle)], 2 * i);
    }
    const [left, right] = [-1, 1].map((way) =>
      Math.round(((middleX + way * radius + 1) * width) / 2),
    );
    const [back, front] = [-1, 1].map((way) =>
      Math.round(((middleY + way * radius + 1) * width) / 4),
    );
    for (let row = back; row < front; row++) {
      for (let column = left; column < right; column++) {
        const noise = first + 2 * row * side + column;
        // Noise bends the faces, so that no ridge is straight.
        const x = (2 * column) / width - 1 - middleX + BEND * ridges[noise + bent];
        const y = (4 * row) / width - 1 - middleY + BEND * ridges[noise + 2 * bent];
        let out = (1.1 * Math.sqrt(x * x + y * y)) / radius;
        for (let i = 0; i < 2 * FACES; i += 2) out = Math.max(out, x * faces[i] + y * faces[i + 1]);
        if (out >= 1) continue;
        const shape = Math.min(steepness * (1 - out), 1 - (steepness - 1) * 0.14 * (out + x));
        const cut = 0.36 * Math.abs(ridges[noise]) + 0.135 * Math.abs(gullies[noise]);
        const height = rise * (top * shape - cut * Math.min(0.3 + 2 * shape, 1));
        heights[row * width + column] = Math.max(heights[row * width + column], height);
      }
    }
  }
  return heights;
}
