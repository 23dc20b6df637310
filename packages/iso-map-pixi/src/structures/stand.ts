import { groundHeight, type IsoMap, type TileRect } from '@x/iso-map';
import { middleOf } from '@x/iso-map/internal';
import type { Gallery } from '../art/gallery';
import type { Picture } from '../options';
import { type Figure, type Pose, standFigure } from '../sprites/figure';
import { onMap } from '../sprites/places';

/** What it takes to stand a picture on a map. */
export interface Stage {
  readonly map: IsoMap;
  readonly gallery: Gallery;
  readonly tileWidth: number;
}

export function heightUnder(map: IsoMap, footprint: TileRect): number {
  return groundHeight(map, onMap(map, middleOf(footprint)));
}

/** At the footprint's near corner and, unless another is given, at the height of its middle. */
export function standOn(
  { map, tileWidth }: Stage,
  footprint: TileRect,
  picture: Picture,
  pose: Pose = {},
  elevation = heightUnder(map, footprint),
): Figure {
  const { x, y, width, height } = footprint;
  const corner = { x: x + width - 0.5, y: y + height - 0.5 };
  return standFigure(picture, corner, elevation, 1, tileWidth, { ...pose, footprint });
}
