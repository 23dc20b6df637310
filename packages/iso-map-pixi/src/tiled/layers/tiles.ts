import { tileToScreen } from '@x/iso-map';
import type { TiledArt } from '@x/iso-map/tiled';
import { mapBox } from '../../gpu/box';
import type { Stock } from '../stock';
import { type Drawer, isExplored, poseOf, type Request, uniteBoxes } from './drawer';
import type { Floor } from './floors';
import type { Repaint, Repainter } from './repaint';
import type { Stands } from './standing';

/** What all the tile layers of a map share. */
interface TileRules {
  readonly repaint: Repainter;
  readonly stands: Stands;
  /** By terrain, for those that the art has no tile for. */
  readonly plainTints: readonly number[];
}

/** A cell of an odd size begins on a half pixel, which Tiled rounds down. */
const nudge = (half: number): number => (half % 1 ? -0.01 : 0);

export function drawTiles(
  art: TiledArt,
  stock: Stock,
  floor: Floor,
  { repaint, stands, plainTints }: TileRules,
): Drawer {
  const [halfWidth, halfHeight] = [art.projection.tileWidth / 2, art.projection.tileHeight / 2];
  const everyTile = uniteBoxes([stock.plain, ...stock.tiles.values()].map(({ box }) => box));
  const { layer, area, gidAt } = floor;
  const moved = tileToScreen(layer.step, art.projection);
  const offset = {
    x: layer.offset.x - moved.x + nudge(halfWidth),
    y: layer.offset.y - moved.y + halfHeight + nudge(halfHeight),
  };
  const extent = mapBox(everyTile, 1, offset.x, offset.y);
  const pose = poseOf(layer.tint);
  const { tint } = pose;
  const standing = new Set(
    [...stock.tiles]
      .filter(([gid, { box }]) => stands(box.top + offset.y, art.tiles[gid].isTerrain))
      .map(([gid]) => gid),
  );

  function drawTile(request: Request, gid: number, x: number, y: number): void {
    const decal = gid ? stock.tiles.get(gid) : stock.plain;
    if (!decal) return;
    const { box, stride } = request;
    const [centerX, centerY] = [(x - y) * halfWidth, (x + y + stride) * halfHeight];
    pose.x = centerX + offset.x;
    pose.y = centerY + offset.y;
    const { left, top, right, bottom } = decal.box;
    if (pose.x + stride * right <= box.left || pose.x + stride * left >= box.right) return;
    if (pose.y + stride * bottom <= box.top || pose.y + stride * top >= box.bottom) return;
    pose.size = stride;
    pose.foot = stride === 1 && standing.has(gid) ? { x: centerX, y: centerY } : null;
    if (!pose.foot || isExplored(request, { x, y })) request.draw(decal, pose);
  }

  /** The old ground stays beneath new ground that has holes, such as a road. */
  function isReplaced(gid: number, paint: Repaint): boolean {
    if (floor !== paint.floor) return paint.isPainted;
    return paint.isWhole || stock.covering.has(paint.gid) || (paint.isPainted && standing.has(gid));
  }

  function drawCell(request: Request, x: number, y: number): void {
    const gid = gidAt(x, y);
    const paint = repaint(request.map, x, y);
    const isGone = paint && art.tiles[gid]?.isTerrain && isReplaced(gid, paint);
    if (gid && !isGone) drawTile(request, gid, x, y);
    if (paint?.floor !== floor) return;
    if (!paint.gid) pose.tint = plainTints[request.map.terrain[y * request.map.width + x]];
    drawTile(request, paint.gid, x, y);
    pose.tint = tint;
  }

  return {
    extent,
    hasStanding: standing.size > 0,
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
