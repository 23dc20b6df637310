import type { IsoMap, TileRect } from '../../map/model';
import { clipRect, growRect } from '../../map/rect';
import { dim, type Pixel, shade } from '../../theme/color';
import { depthOrder } from '../../view/depth';
import { centerX, centerY } from '../../view/lens';
import type { Point } from '../../view/projection';
import { surfaceHeight } from '../../view/surface';
import type { View } from '../../view/view';
import { type Figure, pixelsAround, reachesInto } from '../figure';
import { brightnessOver } from '../ground/scene';
import type { Layout } from '../overlays/layout';
import { fillPolygon } from '../polygon';
import { forEachBareCell } from './blocks';
import { readMaterials } from './materials';
import { MAX_MODEL_HEIGHT, modelOf } from './models';
import { findLimits } from './occlusion';
import { forEachPiece, type Piece } from './pieces';

/** Landmarks stop shrinking when half a tile is this many pixels wide, to stay easy to find. */
const SMALLEST: Partial<Record<Piece['model'], number>> = { keep: 5.5, chest: 13 };
/** Below these half widths, forts lose their walls, and chests and buildings become specks. */
const WALLS_FROM = 2.5;
const CHESTS_FROM = 4;
/** No two specks of blocked tiles are nearer than this many pixels. */
const SMALLEST_BLOCK = 1.5;
/** No model overhangs its footprint, with its shadow, by more than this many half widths. */
const OVERHANG = 2;
/** A foundation's depth is rounded to this, in half heights of a tile, so that few are made. */
const FOUNDATION_STEP = 0.25;
/** Black, and mostly see-through. */
const SHADOW = 0x40000000;

/** The castles, strongholds, buildings, blocked tiles and chests that are in view and explored, from the back. */
export function objectFigures(map: IsoMap, view: View, layout: Layout, tiles: TileRect): Figure[] {
  const { scene } = layout;
  const pieces: Piece[] = [];
  const figures: Figure[] = [];
  const materials = readMaterials(scene.theme);
  const add = (piece: Piece): void => {
    if (!mayShow(view, layout, piece)) return;
    // A keep is known by its middle, which is on the map. Any part of a building gives it away.
    const brightness =
      piece.model === 'keep'
        ? brightnessOver(scene, { x: piece.x + 1, y: piece.y + 1 }, 1, 1)
        : brightnessOver(scene, piece, piece.width, piece.height);
    if (!brightness) return;
    const figure = pieceFigure(view, piece, brightness);
    if (!reachesInto(layout, figure.box)) return;
    pieces.push(piece);
    figures.push(figure);
  };
  forEachPiece(map, materials, view.lens.halfWidth >= WALLS_FROM, add);
  // Blocks just below the picture may rise into it. Far off, one stands for several.
  const near = clipRect(map, growRect(tiles, OVERHANG));
  const side = Math.ceil(SMALLEST_BLOCK / view.lens.halfWidth);
  if (near) {
    forEachBareCell(map, near, side, (x, y) =>
      add({ x, y, width: 1, height: 1, model: 'block', materials: materials.block }),
    );
  }
  return Array.from(depthOrder(pieces), (i) => figures[i]);
}

/** A quick test that reads no heights. */
function mayShow({ lens, floor, ceiling }: View, layout: Layout, piece: Piece): boolean {
  const x = piece.x + (piece.width - 1) / 2;
  const y = piece.y + (piece.height - 1) / 2;
  const scale = Math.max(lens.halfWidth, SMALLEST[piece.model] ?? 0);
  const across = ((piece.width + piece.height) / 2 + OVERHANG) * scale;
  const aspect = lens.halfHeight / lens.halfWidth;
  return reachesInto(layout, {
    left: centerX(lens, x, y) - across,
    top: centerY(lens, x, y, ceiling) - (across + MAX_MODEL_HEIGHT * scale) * aspect,
    right: centerX(lens, x, y) + across,
    bottom: centerY(lens, x, y, floor) + across * aspect,
  });
}

function pieceFigure(view: View, piece: Piece, brightness: number): Figure {
  const { surface, lens } = view;
  const { width, height, materials } = piece;
  const middleX = piece.x + (width - 1) / 2;
  const middleY = piece.y + (height - 1) / 2;
  const level = surfaceHeight(surface, middleX, middleY);
  const x = centerX(lens, middleX, middleY);
  const y = centerY(lens, middleX, middleY, level);
  if (piece.model === 'chest' && lens.halfWidth < CHESTS_FROM) {
    const size = 1.3 + lens.halfWidth / 2;
    return speck({ x, y }, size, dim(materials.trim, brightness), dim(materials.wall, brightness));
  }
  if ((piece.model === 'house' || piece.model === 'block') && lens.halfWidth < WALLS_FROM) {
    const size = Math.max(Math.sqrt(width * height) * lens.halfWidth * 0.7, 1);
    return speck({ x, y }, size, dim(materials.roof, brightness), dim(materials.wall, brightness));
  }

  const scale = Math.max(lens.halfWidth, SMALLEST[piece.model] ?? 0);
  const scaleY = (scale * lens.halfHeight) / lens.halfWidth;
  const isToScale = scale === lens.halfWidth;
  const foundation = isToScale ? foundationOf(view, piece, level) : 0;
  const { faces, box } = modelOf(piece.model, width, height, foundation);
  const figure: Figure = {
    x,
    y,
    box: {
      left: x + box.left * scale,
      top: y + box.top * scaleY,
      right: x + box.right * scale,
      bottom: y + box.bottom * scaleY,
    },
    look: [faces, level, brightness, materials.wall, materials.roof, materials.trim],
    draw(raster) {
      const limits = isToScale ? findLimits(raster, view, piece, level, figure.box) : undefined;
      for (const { polygon, material, light } of faces) {
        const placed = polygon.map((at, i) => (i % 2 ? y + at * scaleY : x + at * scale));
        const color =
          material === 'shadow' ? SHADOW : dim(shade(materials[material], light), brightness);
        fillPolygon(raster, placed, color, limits);
      }
    },
  };
  return figure;
}

/** How far the ground falls below a piece's level at the three corners that face the viewer. */
function foundationOf({ surface, lens }: View, piece: Piece, level: number): number {
  if (piece.model === 'chest') return 0;
  const [left, right] = [piece.x - 0.5, piece.x + piece.width - 0.5];
  const [back, front] = [piece.y - 0.5, piece.y + piece.height - 0.5];
  const lowest = Math.min(
    surfaceHeight(surface, left, front),
    surfaceHeight(surface, right, front),
    surfaceHeight(surface, right, back),
  );
  const fall = (Math.max(level - lowest, 0) * lens.lift) / lens.halfHeight;
  return Math.round(fall / FOUNDATION_STEP) * FOUNDATION_STEP;
}

/** A small diamond on a rim that is a little larger and lower. */
function speck(point: Point, size: number, color: Pixel, rim: Pixel): Figure {
  const { x, y } = point;
  const diamond = (middle: number, radius: number): number[] => {
    return [x - radius, middle, x, middle - radius, x + radius, middle, x, middle + radius];
  };
  return {
    x,
    y,
    box: pixelsAround(point, point, size + 1.5),
    look: ['speck', size, color, rim],
    draw(raster) {
      fillPolygon(raster, diamond(y + 0.5, size + 0.8), rim);
      fillPolygon(raster, diamond(y, size), color);
    },
  };
}
