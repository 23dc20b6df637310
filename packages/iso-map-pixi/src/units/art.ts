import {
  checkBoolean,
  checkChoice,
  checkNumber,
  checkObject,
  readOptions,
  refuseArgument,
} from '@x/core/internal';
import type { Point } from '@x/iso-map';
import type { Texture } from 'pixi.js';
import type { Picture } from '../options';
import { readPicture } from '../settings';

/** Clockwise on the screen, from its right. */
export const FACINGS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'] as const;
const FIGURE_NAMES = [
  'soldier',
  'archer',
  'mage',
  'raider',
  'worker',
  'rider',
  'boat',
  'dragon',
] as const;

/** A direction on the screen: `n` is up, and `e` is to the right. */
export type Facing = (typeof FACINGS)[number];
/** One of the figures that the library paints. */
export type FigureName = (typeof FIGURE_NAMES)[number];

type Frames = readonly (Texture | Picture)[];

/**
 * Frames for each way of facing. One that is left out is the mirror image of its twin, or else the
 * nearest that there is. A plain list faces to the right.
 */
export type UnitAnimation = Frames | Readonly<Partial<Record<Facing, Frames>>>;

/** A game's own pictures of one kind of unit. */
export interface UnitArt {
  /** By state, or by a name that `animate` returns. It must have `idle`, which stands in for the rest. */
  readonly animations: Readonly<Record<string, UnitAnimation>>;
  /** @defaultValue `10` */
  readonly framesPerSecond?: number;
  /**
   * The point of each frame, from 0 to 1, that touches the ground.
   * @defaultValue The texture's own anchor, or else the middle of its lower edge.
   */
  readonly anchor?: Point;
  /**
   * Each frame's width on screen, in tile widths.
   * @defaultValue Its own width in pixels at zoom 1.
   */
  readonly span?: number;
  /**
   * Whether the frames' shades of magenta become shades of the side's colour. If not, the unit
   * stands on a disc of that colour.
   * @defaultValue `false`
   */
  readonly hasSideColor?: boolean;
}

/** Frames, and whether they are to be mirrored. */
export interface Strip {
  readonly pictures: readonly Picture[];
  readonly flip: boolean;
}

/** A unit's art, checked, with a strip for each of `FACINGS` in every animation. */
export interface Reel {
  readonly animations: ReadonlyMap<string, readonly Strip[]>;
  readonly framesPerSecond: number;
  readonly hasSideColor: boolean;
}

const DEFAULTS = {
  animations: undefined,
  framesPerSecond: 10,
  anchor: undefined,
  span: undefined,
  hasSideColor: false,
};

export function readUnitArt(given: UnitArt | FigureName, name: string): Reel | FigureName {
  if (typeof given !== 'string') return readReel(given, name);
  checkChoice(name, given, FIGURE_NAMES);
  return given;
}

export function readReel(given: UnitArt, name: string): Reel {
  const { animations, framesPerSecond, anchor, span, hasSideColor } = readOptions(
    given,
    DEFAULTS,
    name,
  );
  checkObject(`${name}.animations`, animations);
  if (!animations.idle) refuseArgument(`${name}.animations.idle`, 'a list of frames', undefined);
  checkNumber(`${name}.framesPerSecond`, framesPerSecond, 0, 1000);
  checkBoolean(`${name}.hasSideColor`, hasSideColor);

  function readFrames(frames: Frames | undefined, at: string): Picture[] {
    if (!Array.isArray(frames) || frames.length === 0)
      refuseArgument(at, 'a list of frames', frames);
    return (frames as Frames).map((frame, i) => {
      const own = readPicture(frame, `${at}[${i}]`);
      const filled = { ...own, anchor: own.anchor ?? anchor, span: own.span ?? span };
      return readPicture(filled, name);
    });
  }
  function readAnimation(animation: UnitAnimation, at: string): Strip[] {
    if (Array.isArray(animation)) return fillFacings(new Map([['e', readFrames(animation, at)]]));
    checkObject(at, animation);
    const entries = Object.entries(animation).map(([facing, frames]) => {
      checkChoice(`each key of ${at}`, facing, FACINGS);
      return [facing, readFrames(frames, `${at}.${facing}`)] as const;
    });
    if (entries.length === 0) refuseArgument(at, 'frames for at least one facing', animation);
    return fillFacings(new Map(entries));
  }
  const read = Object.entries(animations).map(
    ([key, animation]) => [key, readAnimation(animation, `${name}.animations.${key}`)] as const,
  );
  return { animations: new Map(read), framesPerSecond, hasSideColor };
}

function fillFacings(given: ReadonlyMap<string, readonly Picture[]>): Strip[] {
  const at = (turn: number): readonly Picture[] | undefined => given.get(FACINGS[turn & 7]);
  return FACINGS.map((_, wanted) => {
    // The nearest first and, of equally near ones, those that need no mirror.
    const choices = [[0], [1, -1], [2, -2], [3, -3], [4]].flatMap((offsets) => [
      ...offsets.map((by) => ({ pictures: at(wanted + by), flip: false })),
      ...offsets.map((by) => ({ pictures: at(4 - wanted - by), flip: true })),
    ]);
    return choices.find(({ pictures }) => pictures) as Strip;
  });
}
