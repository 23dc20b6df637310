import { unitStates } from '@x/iso-map';
import type { TextureSource } from 'pixi.js';
import { standFigure } from '../sprites/figure';
import type { Reel, Strip } from './art';

/** A texture's source, and the flags that find it in the draw call that last took it. */
export interface Sheet {
  readonly source: TextureSource;
  run: unknown;
  flags: number;
}

/** One picture, as the shader takes it. Its edges are in half tile widths from the feet. */
export interface Frame {
  readonly sheet: Sheet;
  /** Left, top, right and bottom; then in the texture its corner, the way across and the way down. */
  readonly numbers: Float32Array;
}

/** The frames for each of `FACINGS`. */
export type Clip = readonly (readonly Frame[])[];

/** A unit's art, ready to draw at one width of a tile. */
export interface Look extends Omit<Reel, 'animations'> {
  readonly clips: ReadonlyMap<string, Clip>;
  /** By place in `unitStates`. */
  readonly byState: readonly Clip[];
  readonly attacking: Clip;
  /** How tall it stands, and how far any frame reaches from its feet, in half tile widths. */
  readonly height: number;
  readonly reach: number;
}

/** Looks that share `sheets` share their sources' slots. */
export function createLook(
  { animations, ...reel }: Reel,
  tileWidth: number,
  sheets: Map<TextureSource, Sheet>,
): Look {
  const toFrames = ({ pictures, flip }: Strip): Frame[] =>
    pictures.map((picture) => {
      const { left, top, right, bottom } = standFigure(picture, { x: 0, y: 0 }, 0, 1, tileWidth, {
        flip,
      });
      const { x0, y0, x1, y1, x3, y3 } = picture.texture.uvs;
      const across = flip ? [x1, y1, x0 - x1, y0 - y1] : [x0, y0, x1 - x0, y1 - y0];
      const numbers = Float32Array.of(left, top, right, bottom, ...across, x3 - x0, y3 - y0);
      const { source } = picture.texture;
      const sheet = sheets.get(source) ?? { source, run: null, flags: 0 };
      sheets.set(source, sheet);
      return { sheet, numbers };
    });
  const clips = new Map([...animations].map(([name, strips]) => [name, strips.map(toFrames)]));
  const idle = clips.get('idle') as Clip;
  const clipFor = (name: string, standIn: string): Clip =>
    clips.get(name) ?? clips.get(standIn) ?? idle;
  const edges = [...clips.values()].flat(2).flatMap(({ numbers }) => [...numbers.subarray(0, 4)]);
  return {
    ...reel,
    clips,
    byState: unitStates.map((state) => clipFor(state, state === 'leaving' ? 'walking' : 'idle')),
    attacking: clipFor('attacking', 'near'),
    height: Math.max(...idle.map(([first]) => -first.numbers[1])),
    reach: edges.reduce((most, edge) => Math.max(most, Math.abs(edge)), 0),
  };
}

/** The place in `FACINGS` that is nearest to a direction on the map. */
export function facingOf(headingX: number, headingY: number): number {
  const TAN_22_5 = 0.4142;
  const across = headingX - headingY;
  const down = headingX + headingY;
  if (Math.abs(down) <= TAN_22_5 * Math.abs(across)) return across > 0 ? 0 : 4;
  if (Math.abs(across) <= TAN_22_5 * Math.abs(down)) return down > 0 ? 2 : 6;
  if (down > 0) return across > 0 ? 1 : 3;
  return across > 0 ? 7 : 5;
}
