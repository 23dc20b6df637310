import { checkInteger, checkNumber, readOptions } from '@x/core/internal';
import { MAX_MAP_SIDE } from '../map/model';
import { sumOctaves } from './octaves';
import { keyOf, type Seed } from './seed';

export interface ValueNoiseOptions {
  /** The same seed gives the same field. */
  readonly seed: Seed;
  /** Samples in a row, from 1 to 4096. */
  readonly width: number;
  /** Rows, from 1 to 4096. */
  readonly height: number;
  /**
   * The first sample's column. Fields of one seed join up, so a world can be made in pieces.
   * @defaultValue 0
   */
  readonly x?: number;
  /**
   * The first sample's row.
   * @defaultValue 0
   */
  readonly y?: number;
  /**
   * The samples between the lattice points of the first octave, 1 or more.
   * @defaultValue 64
   */
  readonly wavelength?: number;
  /**
   * From 1 to 16, each about twice as fine as the last. Any finer than a sample is left out.
   * @defaultValue 4
   */
  readonly octaves?: number;
  /**
   * The strength of each octave beside the one before, from 0.01 to 1.
   * @defaultValue 0.5
   */
  readonly persistence?: number;
}

export const defaultValueNoiseOptions = {
  x: 0,
  y: 0,
  wavelength: 64,
  octaves: 4,
  persistence: 0.5,
};

/** Lattice points are hashed as 32-bit integers, and these stay within them. */
const MAX_OFFSET = 1e9;

/**
 * A field of smooth noise from −1 to 1, at `y * width + x`. It is the same on every engine.
 *
 * @example
 * ```ts
 * import { valueNoise } from '@x/iso-map';
 *
 * const clouds = valueNoise({ seed: 1, width: 64, height: 64, wavelength: 12 });
 * console.log(clouds[10 * 64 + 5]);
 * ```
 */
export function valueNoise(options: ValueNoiseOptions): Float32Array<ArrayBuffer> {
  const required = { seed: undefined, width: undefined, height: undefined };
  const given = readOptions(options, { ...required, ...defaultValueNoiseOptions });
  const { seed, x, y, width, height, wavelength, octaves, persistence } =
    given as Required<ValueNoiseOptions>;
  const key = keyOf(seed);
  checkInteger('width', width, 1, MAX_MAP_SIDE);
  checkInteger('height', height, 1, MAX_MAP_SIDE);
  checkNumber('x', x, -MAX_OFFSET, MAX_OFFSET);
  checkNumber('y', y, -MAX_OFFSET, MAX_OFFSET);
  checkNumber('wavelength', wavelength, 1);
  checkInteger('octaves', octaves, 1, 16);
  checkNumber('persistence', persistence, 0.01, 1);
  const field = new Float32Array(width * height);
  const rect = { x, y, width, height };
  sumOctaves(field, rect, { key, wavelength, finest: 1, persistence, octaves });
  return field;
}
