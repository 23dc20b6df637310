import type { MapSize } from '../../map/model';
import type { TilePicture } from './model';

/** The picture as Tiled finds it in a file of this size, where the tileset left that open. */
export function fitPicture(picture: TilePicture, file: MapSize): TilePicture {
  const { width, height, isWhole, cell } = picture;
  if (isWhole) return { ...picture, width: file.width, height: file.height };
  if (!cell) return picture;
  const { id, margin, spacing } = cell;
  const columns = Math.max(Math.floor((file.width - margin + spacing) / (width + spacing)), 1);
  return {
    ...picture,
    x: margin + (id % columns) * (width + spacing),
    y: margin + Math.floor(id / columns) * (height + spacing),
  };
}
