import type { Theme } from '@x/iso-map';
import {
  changedGround,
  type IsoMap,
  locateTile,
  type MapSize,
  type Point,
  selectRect,
  type Tile,
  type TileRect,
} from '@x/iso-map';
import { clipRect, isSameGround } from '@x/iso-map/internal';
import { Graphics } from 'pixi.js';
import type { FullScene } from './scene';

/** The selected tiles and those of building sites. They show over scenery, and under the rest. */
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
  let drawn: { readonly map: IsoMap; readonly inputs: readonly unknown[] } | undefined;
  return {
    graphics,
    update(scene) {
      const { map, camera, selection, sites } = scene;
      const { zoom } = camera;
      const inputs = listInputs(scene);
      const isEmpty = !selection && sites.length === 0;
      const isSame =
        inputs.length === drawn?.inputs.length &&
        inputs.every((it, i) => it === drawn?.inputs[i]) &&
        (isEmpty || hasSameSurface(drawn.map, map));
      if (!isSame) {
        drawn = undefined;
        redraw(graphics.clear(), scene, theme);
      }
      drawn = { map, inputs };
      // They are drawn for a camera at the origin, and then slid, so a pan redraws nothing.
      graphics.position.set(
        camera.width / 2 - camera.x * zoom,
        camera.height / 2 - camera.y * zoom,
      );
    },
  };
}

/** All but the map that the drawing depends on, by value, as a game may edit its lists in place. */
function listInputs({ camera, selection, sites }: FullScene): unknown[] {
  const inputs: unknown[] = [];
  function add(area: TileRect | readonly Tile[], look: unknown): void {
    inputs.push(look, camera.zoom, ...Object.values(camera.projection));
    if ('width' in area) inputs.push(area.x, area.y, area.width, area.height, 'rectangle');
    else for (const { x, y } of area) inputs.push(x, y);
  }
  if (selection) add(selection, 'selection');
  for (const { building, isAllowed } of sites) add(building, isAllowed);
  return inputs;
}

function hasSameSurface(before: IsoMap, after: IsoMap): boolean {
  return (
    before === after || (isSameGround(before, after) && changedGround(before, after).length === 0)
  );
}

function redraw(graphics: Graphics, scene: FullScene, theme: Theme): void {
  const { map, camera, selection, sites } = scene;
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

  if (selection) drawArea(selection, theme.frame);
  for (const { building, isAllowed } of sites)
    drawArea(building, isAllowed ? SITE_COLORS.allowed : SITE_COLORS.refused);
}

/** A rectangle may hang over the map's edge, as it will under a pointer. */
function tilesOf(map: MapSize, area: TileRect | readonly Tile[]): readonly Tile[] {
  if (!('width' in area)) return area;
  const onMap = clipRect(map, area);
  return onMap ? selectRect(map, onMap) : [];
}
