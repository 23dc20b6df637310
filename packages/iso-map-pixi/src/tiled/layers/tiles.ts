import { tileToScreen } from '@x/iso-map';
import type { TiledArt } from '@x/iso-map/tiled';
import { mapBox } from '../../gpu/box';
import type { Decal, Stock } from '../stock';
import { type Drawer, isExplored, poseOf, type Request, stands, uniteBoxes } from './drawer';
import type { Floor } from './floors';
import type { Repainter } from './repaint';

/** `plainTints` is by terrain, for those that the art has no tile for. */
export function drawTiles(
  art: TiledArt,
  stock: Stock,
  floor: Floor,
  repaint: Repainter,
  plainTints: readonly number[],
): Drawer {
  const [halfWidth, halfHeight] = [art.projection.tileWidth / 2, art.projection.tileHeight / 2];
  const everyTile = uniteBoxes([stock.plain, ...stock.tiles.values()].map(({ box }) => box));
  const { layer, area, gidAt } = floor;
  const moved = tileToScreen(layer.step, art.projection);
  const offset = { x: layer.offset.x - moved.x, y: layer.offset.y - moved.y + halfHeight };
  const extent = mapBox(everyTile, 1, offset.x, offset.y);
  const pose = poseOf(layer.tint);
  const { tint } = pose;

  function drawTile(request: Request, decal: Decal | undefined, x: number, y: number): void {
    if (!decal) return;
    const { box, stride } = request;
    const [centerX, centerY] = [(x - y) * halfWidth, (x + y + stride) * halfHeight];
    pose.x = centerX + offset.x;
    pose.y = centerY + offset.y;
    const { left, top, right, bottom } = decal.box;
    if (pose.x + stride * right <= box.left || pose.x + stride * left >= box.right) return;
    if (pose.y + stride * bottom <= box.top || pose.y + stride * top >= box.bottom) return;
    pose.size = stride;
    pose.foot = stride === 1 && stands(art, top + offset.y) ? { x: centerX, y: centerY } : null;
    if (!pose.foot || isExplored(request, { x, y })) request.draw(decal, pose);
  }

  function drawCell(request: Request, x: number, y: number): void {
    const gid = gidAt(x, y);
    const decal = gid ? stock.tiles.get(gid) : undefined;
    const paint = repaint(request.map, x, y);
    // The old ground stays beneath, since the new may have holes.
    const isGone =
      paint?.isPainted &&
      decal &&
      art.tiles[gid].isTerrain &&
      (floor !== paint.floor || stands(art, decal.box.top + offset.y));
    if (!isGone) drawTile(request, decal, x, y);
    if (paint?.floor !== floor) return;
    if (!paint.gid) pose.tint = plainTints[request.map.terrain[y * request.map.width + x]];
    drawTile(request, paint.gid ? stock.tiles.get(paint.gid) : stock.plain, x, y);
    pose.tint = tint;
  }

  return {
    extent,
    hasStanding: stands(art, extent.top),
    // Row by row of the screen, as Tiled does. A row is x + y, and a column x - y.
    draw(request) {
      const { box, stride } = request;
      const span = (from: number, to: number, half: number): number[] => [
        Math.floor(from / half / stride) - 1,
        Math.ceil(to / half / stride),
      ];
      const reach = mapBox(everyTile, stride, offset.x, offset.y);
      const [top, bottom] = span(box.top - reach.bottom, box.bottom - reach.top, halfHeight);
      const [left, right] = span(box.left - reach.right, box.right - reach.left, halfWidth);
      const [leastX, leastY] = [Math.ceil(area.x / stride), Math.ceil(area.y / stride)];
      const mostX = Math.floor((area.x + area.width - 1) / stride);
      const mostY = Math.floor((area.y + area.height - 1) / stride);
      for (
        let row = Math.max(top, leastX + leastY);
        row <= Math.min(bottom, mostX + mostY);
        row++
      ) {
        const last = Math.min((row + right) / 2, mostX, row - leastY);
        for (let x = Math.max(Math.ceil((row + left) / 2), leastX, row - mostY); x <= last; x++) {
          drawCell(request, x * stride, (row - x) * stride);
        }
      }
    },
  };
}
