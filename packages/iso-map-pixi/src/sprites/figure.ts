import type { Camera, Point, Tile, TileRect } from '@x/iso-map';
import type { Texture } from 'pixi.js';
import { type Box, EVERYWHERE, growBox, mapBox } from '../gpu/box';
import type { Picture } from '../options';

/** A picture that has been stood on the ground, with its anchor at `x` and `y`. */
export interface Figure extends Tile {
  readonly texture: Texture;
  readonly elevation: number;
  /** The edges of its pixels from the anchor, in half tile widths. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly isOnFootprint: boolean;
  readonly flip: boolean;
  readonly tint: number;
  readonly alpha: number;
  /** The least brightness that it has, from 0 to 1, however dark the fog at its anchor. */
  readonly light: number;
}

export interface Pose {
  readonly footprint?: TileRect;
  readonly scale?: number;
  readonly flip?: boolean;
  readonly tint?: number;
  readonly alpha?: number;
}

const FEET: Point = { x: 0.5, y: 1 };

/** `tileWidth` is the projection's, which a picture with no span is measured against. */
export function standFigure(
  { texture, anchor, span }: Picture,
  place: Tile,
  elevation: number,
  light: number,
  tileWidth: number,
  { footprint, scale = 1, flip = false, tint = 0xffffff, alpha = 1 }: Pose,
): Figure {
  const { orig, trim } = texture;
  const sides = footprint ? footprint.width + footprint.height : 0;
  const width = span === undefined ? sides || (2 * orig.width) / tileWidth : 2 * span;
  const origin =
    anchor ?? texture.defaultAnchor ?? (footprint ? { x: footprint.width / sides, y: 1 } : FEET);
  const perPixel = (scale * width) / orig.width;
  // A sprite sheet may have trimmed away the texture's empty border.
  const left = ((trim?.x ?? 0) - origin.x * orig.width) * perPixel;
  const top = ((trim?.y ?? 0) - origin.y * orig.height) * perPixel;
  const right = left + (trim ?? orig).width * perPixel;
  return {
    x: place.x,
    y: place.y,
    texture,
    elevation,
    left: flip ? -right : left,
    top,
    right: flip ? -left : right,
    bottom: top + (trim ?? orig).height * perPixel,
    isOnFootprint: sides > 0,
    flip,
    tint,
    alpha,
    light,
  };
}

/** A camera in the units of a figure's edges. */
export interface ViewportEdges {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly perPixel: number;
  /** How far down a step of x + y moves, and how far up a unit of height. */
  readonly perDepth: number;
  readonly perHeight: number;
}

export function viewportEdges({ x, y, zoom, width, height, projection }: Camera): ViewportEdges {
  const unit = projection.tileWidth / 2;
  const perPixel = 1 / (unit * zoom);
  return {
    left: x / unit - (width / 2) * perPixel,
    top: y / unit - (height / 2) * perPixel,
    width: width * perPixel,
    height: height * perPixel,
    perPixel,
    perDepth: projection.tileHeight / 2 / unit,
    perHeight: projection.lift / unit,
  };
}

/** Where a pixel of the viewport is from a figure's anchor. */
export function fromAnchor({ x, y, elevation }: Figure, view: ViewportEdges, pixel: Point): Point {
  return {
    x: view.left + pixel.x * view.perPixel - (x - y),
    y:
      view.top +
      pixel.y * view.perPixel -
      ((x + y + 1) * view.perDepth - elevation * view.perHeight),
  };
}

const TOP_LEFT: Point = { x: 0, y: 0 };

export function isInView(figure: Figure, view: ViewportEdges): boolean {
  const { x, y } = fromAnchor(figure, view, TOP_LEFT);
  const { left, top, right, bottom } = figure;
  return right > x && bottom > y && left < x + view.width && top < y + view.height;
}

/** More figures than this are likely to be all over the view. */
const MAX_BOXES = 100;

/** Boxes of the screen that hold all the figures, with a pixel to spare. */
export function crowdedBoxes(figures: readonly Figure[], { projection, zoom }: Camera): Box[] {
  if (figures.length > MAX_BOXES) return [EVERYWHERE];
  const unit = projection.tileWidth / 2;
  return figures.map((figure) => {
    const { x, y, elevation } = figure;
    const down = ((x + y + 1) * projection.tileHeight) / 2 - elevation * projection.lift;
    return growBox(mapBox(figure, unit, (x - y) * unit, down), 1 / zoom);
  });
}
