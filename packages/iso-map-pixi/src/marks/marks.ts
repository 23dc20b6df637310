import type { Tile } from '@x/iso-map';
import { Color } from 'pixi.js';
import { type Layout, SQUARE } from '../gpu/instanced';
import type { FullScene } from '../scene';
import type { Settings } from '../settings';

export const MARK: Layout = {
  attributes: [
    // A place, and the line's width in pixels.
    ['aFrom', 'vec4', 0],
    // A place, and the ring's radius in tiles.
    ['aTo', 'vec4', 4],
    ['aColor', 'vec4', 8],
  ],
  words: 12,
  corners: SQUARE,
};

/** The dot at a route's end is this many times as wide as its line. */
const END_WIDTH = 2.6;

/** The routes and the markers, as lines and rings on the ground. All outlines come first. */
export function listMarks(
  { map, camera, routes, markers }: FullScene,
  { theme, footingOn }: Settings,
): Float32Array {
  const footing = footingOn(map);
  const lineWidth = Math.min(Math.max(camera.projection.tileWidth * camera.zoom * 0.03, 2.5), 4);
  const outline = new Color(theme.outline);
  const [outlines, fills]: number[][] = [[], []];
  function add(from: Tile, to: Tile, radius: number, color: Color, width = lineWidth): void {
    const start = [from.x, from.y, footing(from.x, from.y)];
    const end = [to.x, to.y, footing(to.x, to.y), radius];
    const { red, green, blue, alpha } = outline;
    outlines.push(...start, width + 1.5, ...end, red, green, blue, alpha * color.alpha);
    fills.push(...start, width, ...end, color.red, color.green, color.blue, color.alpha);
  }
  for (const { tiles, color = theme.route } of routes) {
    const [points, ink] = [followGround(tiles), new Color(color)];
    for (const [i, from] of points.entries()) {
      add(from, points[i + 1] ?? from, 0, ink, points[i + 1] ? lineWidth : END_WIDTH * lineWidth);
    }
  }
  for (const marker of markers) {
    add(marker, marker, marker.radius ?? 0.4, new Color(marker.color ?? theme.marker));
  }
  return Float32Array.from(outlines.concat(fills));
}

/** Adds points to long legs, so that a straightened route rises and falls with the ground. */
export function followGround(tiles: readonly Tile[]): Tile[] {
  return tiles.flatMap((to, i) => {
    if (i === 0) return [to];
    const from = tiles[i - 1];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)));
    return Array.from({ length: steps }, (_, step) => {
      const rest = 1 - (step + 1) / steps;
      return { x: to.x - dx * rest, y: to.y - dy * rest };
    });
  });
}
