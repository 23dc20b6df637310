import { brightnessAt, type Fog, type IsoMap, type Point } from '@x/iso-map';
import type { ArtObject } from '@x/iso-map/tiled';
import type { Box } from '../../gpu/box';
import { nearestTile } from '../../sprites/places';
import type { Decal } from '../decal';
import type { Pose } from '../quads';

/** What a page asks of the layers. */
export interface Request {
  /** In the art's pixels. */
  readonly box: Box;
  /** One tile in so many each way is drawn, so many times as large. */
  readonly stride: number;
  readonly map: IsoMap;
  readonly fog?: Fog;
  /** Whether the map still has the chest or the like that an object shows. */
  readonly isThere: (object: ArtObject) => boolean;
  readonly draw: (decal: Decal, pose: Pose) => void;
}

/** Lists what one layer puts on a page. */
export interface Drawer {
  /** The box round a foot or a tile's center that holds all that is drawn for it. */
  readonly extent: Box;
  /** Whether any of it stands up, and so must not show while it is unexplored. */
  readonly hasStanding: boolean;
  readonly draw: (request: Request) => void;
}

export const ORIGIN: Box = { left: 0, top: 0, right: 0, bottom: 0 };

export function uniteBoxes(boxes: Iterable<Box>): Box {
  let { left, top, right, bottom } = ORIGIN;
  for (const box of boxes) {
    [left, top] = [Math.min(left, box.left), Math.min(top, box.top)];
    [right, bottom] = [Math.max(right, box.right), Math.max(bottom, box.bottom)];
  }
  return { left, top, right, bottom };
}

export function poseOf(tint: readonly number[], opacity = 1): Pose {
  const bytes = tint.map((value, i) =>
    Math.round(0xff * Math.min(i < 3 ? value : value * opacity, 1)),
  );
  const packed = bytes.reduce((sum, byte, i) => sum + Math.max(byte, 0) * 256 ** i, 0);
  return { x: 0, y: 0, size: 1, tint: packed, foot: null, isBuilding: false, hasSoftEdges: false };
}

export function isExplored({ fog }: Request, place: Point): boolean {
  return !fog || brightnessAt(fog, nearestTile(fog, place)) > 0;
}
