import type { FoundTile } from '../tiles/tilesets';
import type { Pair, TiledGrid } from './grid';

// Tiles' images are placed as libtiled draws them.

/** Where a point of an image is drawn. The image's corners are 0 and 1 each way. */
export type ImagePlace = (point: Pair) => Pair;

/** From the lower left corner of the box round its cell, in pixels of the screen. */
export function placeInCell(grid: TiledGrid, image: FoundTile): ImagePlace {
  const isFitted = image.tileset.tilerendersize === 'grid';
  const width = (!isFitted && image.width) || grid.tileWidth;
  const height = (!isFitted && image.height) || grid.tileHeight;
  // An image that is turned on its side keeps that corner.
  const [across, up] = image.flips.diagonal ? [height, width] : [width, height];
  return placeAround(image, [width, height], [across / 2, -up / 2]);
}

/** From the position of the object that it is, before that is rotated. */
export function placeAsObject(
  grid: TiledGrid,
  image: FoundTile,
  [width, height]: Pair,
): ImagePlace {
  const { objectalignment } = image.tileset;
  const usual = grid.orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const alignment = objectalignment && objectalignment !== 'unspecified' ? objectalignment : usual;
  const right = alignment.endsWith('left') ? 0.5 : alignment.endsWith('right') ? -0.5 : 0;
  const down = alignment.startsWith('top') ? 0.5 : alignment.startsWith('bottom') ? -0.5 : 0;
  return placeAround(image, [width, height], [right * width, down * height]);
}

function placeAround(image: FoundTile, [width, height]: Pair, middle: Pair): ImagePlace {
  const { tileoffset, fillmode } = image.tileset;
  const { diagonal, across, down } = image.flips;
  const natural = [image.width || width || 1, image.height || height || 1];
  const stretch = [width / natural[0], height / natural[1]];
  const fit = Math.min(...stretch);
  const [scaleX, scaleY] = fillmode === 'preserve-aspect-fit' ? [fit, fit] : stretch;
  return ([u, v]) => {
    const own = [(u - 0.5) * natural[0] * scaleX, (v - 0.5) * natural[1] * scaleY];
    const [x, y] = diagonal ? own.reverse() : own;
    // The tileset's offset is scaled with the image, but not flipped.
    return [
      middle[0] + tileoffset.x * scaleX + (across ? -x : x),
      middle[1] + tileoffset.y * scaleY + (down ? -y : y),
    ];
  };
}
