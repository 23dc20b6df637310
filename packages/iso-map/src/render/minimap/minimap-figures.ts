import { castlesOf } from '../../map/castles';
import type { IsoMap, Tile, TileRect } from '../../map/model';
import { middleOf } from '../../map/rect';
import { dim, type Pixel, parseColor } from '../../theme/color';
import { type Camera, checkCamera, viewportToScreen } from '../../view/camera';
import { type Point, screenToGrid } from '../../view/projection';
import { type Figure, pixelsAround } from '../figure';
import { brightnessOver } from '../ground/scene';
import { forEachBareCell } from '../objects/blocks';
import { readMaterials } from '../objects/materials';
import { type Layout, loopFigures } from '../overlays/layout';
import { ellipse, fillPolygon } from '../polygon';

/** The radii of the dots, in weights of the layout. */
const CHEST = 1.3;
const FORT = 4.4;
const FORT_RIM = 6;
/** A building is at least twice this many pixels a side. */
const SMALLEST_HALF_SIDE = 1;

/** Blocked tiles, buildings, chests, strongholds and castles, where they have been seen. */
export function landmarkFigures(map: IsoMap, layout: Layout): Figure[] {
  const { scene } = layout;
  const materials = readMaterials(scene.theme);
  const figures: Figure[] = [];
  const addBlock = (rect: TileRect, color: Pixel): void => {
    const brightness = brightnessOver(scene, rect, rect.width, rect.height);
    if (!brightness) return;
    const { x, y } = middleOf(rect);
    const middle = layout.locate(x, y);
    const corner = layout.locate(rect.x - 0.5, rect.y - 0.5);
    figures.push(
      blockFigure(middle, middle.x - corner.x, middle.y - corner.y, dim(color, brightness)),
    );
  };
  const side = Math.ceil((SMALLEST_HALF_SIDE * map.width) / layout.width);
  forEachBareCell(map, { x: 0, y: 0, width: map.width, height: map.height }, side, (x, y) =>
    addBlock({ x, y, width: 1, height: 1 }, materials.block.roof),
  );
  for (const building of map.buildings) addBlock(building, materials.building(building).roof);
  const addDots = (tiles: readonly Tile[], size: number, color: Pixel): void => {
    for (const tile of tiles) {
      const brightness = brightnessOver(scene, tile, 1, 1);
      if (!brightness) continue;
      const point = layout.locate(tile.x, tile.y);
      figures.push(dotFigure(point, size * layout.weight, dim(color, brightness)));
    }
  };
  const castles = castlesOf(map);
  addDots(map.chests, CHEST, materials.chest.trim);
  addDots([...map.strongholds, ...castles], FORT_RIM, parseColor('theme.frame', scene.theme.frame));
  addDots(map.strongholds, FORT, materials.stronghold.roof);
  addDots(castles, FORT, materials.castle.roof);
  return figures;
}

function blockFigure({ x, y }: Point, halfWidth: number, halfHeight: number, color: Pixel): Figure {
  const dx = Math.max(halfWidth, SMALLEST_HALF_SIDE);
  const dy = Math.max(halfHeight, SMALLEST_HALF_SIDE);
  const [left, top, right, bottom] = [x - dx, y - dy, x + dx, y + dy];
  return {
    x,
    y,
    box: { left, top, right, bottom },
    look: ['block', dx, dy, color],
    draw: (raster) =>
      fillPolygon(raster, [left, top, right, top, right, bottom, left, bottom], color),
  };
}

function dotFigure(point: Point, radius: number, color: Pixel): Figure {
  const { x, y } = point;
  return {
    x,
    y,
    box: pixelsAround(point, point, radius),
    look: ['landmark', radius, color],
    draw: (raster) => fillPolygon(raster, ellipse(x, y, radius), color),
  };
}

/** The outline of the flat ground that a camera sees. */
export function cameraFigures(camera: Camera, layout: Layout): Figure[] {
  checkCamera(camera);
  const corner = (x: number, y: number): Point => {
    const grid = screenToGrid(viewportToScreen(camera, { x, y }), camera.projection);
    return layout.locate(grid.x - 0.5, grid.y - 0.5);
  };
  const { width, height } = camera;
  const corners = [corner(0, 0), corner(width, 0), corner(width, height), corner(0, height)];
  return loopFigures(corners, layout.weight, parseColor('theme.frame', layout.scene.theme.frame));
}
