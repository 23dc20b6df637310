import type { Route, Theme } from '@x/iso-map';
import {
  locateTile,
  type MapSize,
  type Point,
  selectRect,
  type Tile,
  type TileRect,
} from '@x/iso-map';
import { clipRect } from '@x/iso-map/internal';
import { Graphics } from 'pixi.js';
import type { FullScene } from './scene';

/** Routes, the selection and a building site: lines on the ground, under all that stands on it. */
export interface Overlays {
  readonly graphics: Graphics;
  readonly update: (scene: FullScene) => void;
}

const SITE_COLORS = { allowed: '#5fe06a', refused: '#ff4a3d' };
/** Where a tile's edges lead: the neighbour beyond each, and the corners at its two ends. */
const EDGES = [
  { beyond: [0, -1], ends: [-0.5, -0.5, 0.5, -0.5] },
  { beyond: [1, 0], ends: [0.5, -0.5, 0.5, 0.5] },
  { beyond: [0, 1], ends: [0.5, 0.5, -0.5, 0.5] },
  { beyond: [-1, 0], ends: [-0.5, 0.5, -0.5, -0.5] },
];

export function createOverlays(theme: Theme): Overlays {
  const graphics = new Graphics();
  let drawnFrom: readonly unknown[] = [];
  return {
    graphics,
    update(scene) {
      const { map, camera, routes, selection, site } = scene;
      const { zoom, projection } = camera;
      // They are drawn for a camera at the origin, and then slid, so a pan redraws nothing.
      const { x, y, width, height } = site?.building ?? {};
      const inputs: unknown[] = [map.terrain, map.relief, map.uplift, zoom, projection, selection];
      inputs.push(
        x,
        y,
        width,
        height,
        site?.isAllowed,
        ...routes.flatMap((it) => [it.tiles, it.color]),
      );
      if (inputs.length !== drawnFrom.length || inputs.some((it, i) => it !== drawnFrom[i])) {
        drawnFrom = [];
        redraw(graphics.clear(), scene, theme);
        drawnFrom = inputs;
      }
      graphics.position.set(
        camera.width / 2 - camera.x * zoom,
        camera.height / 2 - camera.y * zoom,
      );
    },
  };
}

function redraw(graphics: Graphics, scene: FullScene, theme: Theme): void {
  const { map, camera, routes, selection, site } = scene;
  const atOrigin = { ...camera, x: 1 / camera.zoom, y: 1 / camera.zoom, width: 2, height: 2 };
  const locate = (place: Tile): Point => locateTile(map, atOrigin, place);
  const lineWidth = Math.min(Math.max(camera.projection.tileWidth * camera.zoom * 0.05, 2), 6);

  function drawArea(area: TileRect | readonly Tile[], color: string): void {
    const tiles = tilesOf(map, area);
    const isSelected = new Set(tiles.map(({ x, y }) => `${x} ${y}`));
    const rim = tiles.flatMap(({ x, y }) =>
      EDGES.filter(({ beyond: [dx, dy] }) => !isSelected.has(`${x + dx} ${y + dy}`)).map(
        ({ ends }) => [
          locate({ x: x + ends[0], y: y + ends[1] }),
          locate({ x: x + ends[2], y: y + ends[3] }),
        ],
      ),
    );
    // A run of tiles in a row is one polygon, so the cost follows the rim more than the area.
    for (const { x, y } of tiles.filter(({ x, y }) => !isSelected.has(`${x - 1} ${y}`))) {
      let length = 1;
      while (isSelected.has(`${x + length} ${y}`)) length++;
      const side = (dy: number): Point[] =>
        Array.from({ length: length + 1 }, (_, i) => locate({ x: x - 0.5 + i, y: y + dy }));
      graphics.poly([...side(-0.5), ...side(0.5).reverse()]);
    }
    graphics.fill({ color, alpha: 0.28 });
    for (const [from, to] of rim) graphics.moveTo(from.x, from.y).lineTo(to.x, to.y);
    graphics.stroke({ color, width: lineWidth * 0.6, cap: 'round' });
  }

  function drawRoute({ tiles, color = theme.route }: Route): void {
    if (tiles.length === 0) return;
    const points = followGround(tiles).map(locate);
    const end = points[points.length - 1];
    for (const [ink, width] of [
      [theme.outline, lineWidth + 2],
      [color, lineWidth],
    ] as const) {
      if (points.length > 1)
        graphics.poly(points, false).stroke({ color: ink, width, cap: 'round', join: 'round' });
      graphics
        .ellipse(end.x, end.y, 1.5 * lineWidth + width / 2, 0.6 * lineWidth + width / 2)
        .fill(ink);
    }
  }

  if (selection) drawArea(selection, theme.frame);
  if (site) drawArea(site.building, site.isAllowed ? SITE_COLORS.allowed : SITE_COLORS.refused);
  for (const route of routes) drawRoute(route);
}

/** A rectangle may hang over the map's edge, as it will under a pointer. */
function tilesOf(map: MapSize, area: TileRect | readonly Tile[]): readonly Tile[] {
  if (!('width' in area)) return area;
  const onMap = clipRect(map, area);
  return onMap ? selectRect(map, onMap) : [];
}

/** Adds points to long legs, so that a straightened route rises and falls with the ground. */
function followGround(tiles: readonly Tile[]): Tile[] {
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
