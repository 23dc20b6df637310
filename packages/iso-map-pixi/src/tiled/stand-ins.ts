import { type TileRect, tileToScreen } from '@x/iso-map';
import { fitPicture } from '@x/iso-map/internal';
import type { ArtObject, TiledArt } from '@x/iso-map/tiled';
import { Rectangle, Texture } from 'pixi.js';
import type { Art, Picture } from '../options';
import { type Figure, standFigure } from '../sprites/figure';
import type { Thing } from '../sprites/things';
import type { TiledPictures, Tiles } from './options';
import { pixelSize } from './pixels';
import { keyOf } from './shown';

/**
 * The things that our pictures must not cover. One that is a bare shape marks what the tiles show,
 * unless the game has a picture for it. A chest can be taken, so it always has one.
 */
export function listStandIns(
  pictures: TiledPictures,
  pictured: Tiles['pictured'],
  own: Art,
): Tiles['standIns'] {
  const hasPicture = (thing: TiledArt['marked'][number]): boolean =>
    thing.kind === 'building'
      ? Object.hasOwn(own.buildings ?? {}, thing.building ?? '')
      : thing.kind === 'chest' || own[thing.kind] !== undefined;
  const bare = pictures.art.marked.filter((thing) => !hasPicture(thing));
  return new Map([
    ...bare.map((thing) => [keyOf(thing.kind, thing), null] as const),
    ...[...pictured].map(([key, object]) => [key, figureOf(object, pictures)] as const),
  ]);
}

/** The things that a click may hit, each by the picture that shows, and the figures left to draw. */
export function sortOut(
  all: readonly Thing[],
  tiles: Tiles | undefined,
): { things: readonly Thing[]; figures: Figure[] } {
  if (!tiles?.standIns.size) return { things: all, figures: all.map(({ figure }) => figure) };
  const [things, figures]: [Thing[], Figure[]] = [[], []];
  for (const one of all) {
    const figure =
      one.kind === 'sprite' ? undefined : tiles.standIns.get(keyOf(one.kind, one.thing));
    if (figure === undefined) figures.push(one.figure);
    if (figure !== null) things.push(figure ? { ...one, figure } : one);
  }
  return { things, figures };
}

/** The designer's picture of a chest, for the chests that have none. */
export function chestOf({ pictured, standIns }: Tiles): Picture | undefined {
  // A colour that Tiled leaves out would show on a sprite.
  const isFit = ({ shows, frames }: ArtObject): boolean =>
    shows?.kind === 'chest' && !frames[0].picture.transparent;
  const [key = ''] = [...pictured].find(([, object]) => isFit(object)) ?? [];
  const figure = standIns.get(key);
  if (!figure) return undefined;
  return {
    texture: figure.texture,
    span: (figure.right - figure.left) / 2,
    anchor: { x: 0.5, y: 0.8 },
  };
}

/** A source keeps its textures alive, so each part of it is made once, for all layers. */
const parts = new WeakMap<Texture, Map<string, Texture>>();

function partOf(whole: Texture, rect: TileRect): Texture {
  const { source, frame: within } = whole;
  const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(
    (pixels) => pixels / source.resolution,
  );
  const known = parts.get(whole) ?? new Map<string, Texture>();
  const key = `${x} ${y} ${width} ${height}`;
  const frame = new Rectangle(within.x + x, within.y + y, width, height);
  const part = known.get(key) ?? new Texture({ source, frame });
  parts.set(whole, known.set(key, part));
  return part;
}

/** Upright, in the box of the object as it is drawn. */
function figureOf(object: ArtObject, { art, images }: TiledPictures): Figure {
  const { corner, across, down, position, frames } = object;
  const whole = images[frames[0].picture.image];
  const picture = fitPicture(frames[0].picture, pixelSize(whole));
  const texture = picture.isWhole ? whole : partOf(whole, picture);
  const { tileWidth } = art.projection;
  const foot = tileToScreen(position, art.projection);
  const edges = (axis: 'x' | 'y', pick: typeof Math.min): number =>
    (corner[axis] + pick(across[axis], 0) + pick(down[axis], 0) - foot[axis]) / (tileWidth / 2);
  return {
    ...standFigure({ texture }, position, 0, 1, tileWidth, { flip: across.x < 0 }),
    left: edges('x', Math.min),
    top: edges('y', Math.min),
    right: edges('x', Math.max),
    bottom: edges('y', Math.max),
  };
}
