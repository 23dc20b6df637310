import { tileToScreen } from '@x/iso-map';
import type { ArtLayer, TiledArt } from '@x/iso-map/tiled';
import { mapBox, meets } from '../../gpu/box';
import type { Decal } from '../decal';
import type { Stock } from '../stock';
import { type Drawer, isExplored, ORIGIN, poseOf, uniteBoxes } from './drawer';

/** With some room for its border. */
const FLAT_OBJECT = 1.15;

export function drawObjects(
  art: TiledArt,
  stock: Stock,
  { objects, tint }: Extract<ArtLayer, { type: 'objectgroup' }>,
): Drawer {
  const placed = objects.map((object) => {
    const decal = stock.others.get(object) as Decal;
    const foot = tileToScreen(object.position, art.projection);
    const { left, top, right, bottom } = decal.box;
    const { tileWidth, tileHeight } = art.projection;
    // What is no taller than a diamond of its width is a rug or a path, which units walk over.
    const isFlat = (bottom - top) / tileHeight <= (FLAT_OBJECT * (right - left)) / tileWidth;
    const hasWalls = right - left > tileWidth && decal.frames[0].packed?.hasWalls;
    const pose = {
      ...poseOf(tint, object.opacity),
      foot: isFlat && !object.shows ? null : foot,
      isBuilding: hasWalls || (object.shows !== undefined && object.shows.kind !== 'chest'),
      hasSoftEdges: true,
    };
    return { object, decal, pose, extent: mapBox(decal.box, 1, -foot.x, -foot.y) };
  });
  return {
    extent: uniteBoxes(placed.map(({ extent }) => extent)),
    hasStanding: placed.some(({ pose }) => pose.foot),
    draw(request) {
      for (const { object, decal, pose } of placed) {
        if (!meets(decal.box, request.box) || !request.isThere(object)) continue;
        if (!pose.foot || isExplored(request, object.position)) request.draw(decal, pose);
      }
    },
  };
}

export function drawImage(stock: Stock, layer: Extract<ArtLayer, { type: 'imagelayer' }>): Drawer {
  const decal = stock.others.get(layer) as Decal;
  const { corner, across, down } = decal;
  const pose = poseOf(layer.tint);
  return {
    extent: ORIGIN,
    hasStanding: false,
    draw({ box, stride, draw }) {
      // From afar, a pattern is enlarged as the tiles are.
      pose.size = layer.repeat.x && layer.repeat.y ? stride : 1;
      const copies = (axis: 'x' | 'y', from: number, to: number, size: number): number[] => {
        const first = Math.floor((from - pose.size * corner[axis]) / size);
        const count = Math.ceil((to - pose.size * corner[axis]) / size) - first;
        return layer.repeat[axis]
          ? Array.from({ length: count }, (_, i) => (first + i) * size)
          : [0];
      };
      const columns = copies('x', box.left, box.right, pose.size * across.x);
      for (const y of copies('y', box.top, box.bottom, pose.size * down.y)) {
        for (const x of columns) {
          if (meets(mapBox(decal.box, pose.size, x, y), box)) draw(decal, { ...pose, x, y });
        }
      }
    },
  };
}
