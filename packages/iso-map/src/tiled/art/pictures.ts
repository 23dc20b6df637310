import { pathBeside } from '../document/external';
import type { Pair } from '../import/shapes/grid';
import type { ImagePlace } from '../import/shapes/image';
import type { TiledSource } from '../import/source';
import type { FoundTile } from '../import/tiles/tilesets';
import { fitPicture } from './fit';
import type { ArtFrames, ArtQuad, TilePicture } from './model';

/** `null` if its tileset is missing, or names no picture file for it. */
export function pictureOf(found: FoundTile): TilePicture | null {
  const { tile, tileset, entry, description, width, height } = found;
  const owner = description?.image ? description : tileset;
  if (!owner.image || !(width > 0 && height > 0)) return null;
  const file = {
    image: pathBeside(entry.source, owner.image),
    ...transparencyOf(owner),
  };
  if (description?.image) {
    const { x, y } = description;
    const isWhole = !(x || y || description.width || description.height);
    return { ...file, x, y, width, height, ...(isWhole && { isWhole }) };
  }

  const { margin, spacing, columns } = tileset;
  const sheetWidth = tileset.imagewidth || (columns && margin + columns * (width + spacing));
  const { cell, ...picture } = fitPicture(
    { ...file, x: 0, y: 0, width, height, cell: { id: tile.id, margin, spacing } },
    { width: sheetWidth || Infinity, height },
  );
  return sheetWidth ? picture : { ...picture, cell };
}

export function transparencyOf(owner: { transparentcolor: string }): { transparent?: string } {
  return owner.transparentcolor ? { transparent: `#${owner.transparentcolor.slice(-6)}` } : {};
}

export function framesOf(found: FoundTile, { findTile }: TiledSource): ArtFrames {
  const { entry, tile, description } = found;
  const { animation = [] } = description ?? {};
  const frames = animation.length ? animation : [{ tileid: tile.id, duration: 0 }];
  const entries = [entry];
  return frames.flatMap(({ tileid, duration }) => {
    const picture = pictureOf(
      tileid === tile.id ? found : findTile(entries, entry.firstgid + tileid, ''),
    );
    return picture ? [{ picture, milliseconds: duration }] : [];
  });
}

export function quadOf(place: ImagePlace): ArtQuad {
  const [x, y] = place([0, 0]);
  const wayTo = (point: Pair): ArtQuad['across'] => {
    const [toX, toY] = place(point);
    return { x: toX - x, y: toY - y };
  };
  return { corner: { x, y }, across: wayTo([1, 0]), down: wayTo([0, 1]) };
}
