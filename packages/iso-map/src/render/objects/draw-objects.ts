import type { IsoMap, Tile } from '../../map/model';
import { traceColumn } from '../../view/column';
import { brightnessOf, heightOf, isExplored } from '../../view/ground';
import { centerX, centerY } from '../../view/lens';
import type { Point } from '../../view/projection';
import { createSpans, leftDiagonal, NOTHING, xAtDepth } from '../../view/spans';
import { type Canvas, fillPolygon } from '../canvas';
import { dim, type Pixel, parseColor, shade } from '../color';
import type { Scene } from '../ground/scene';
import type { Theme } from '../theme';
import { MAX_MODEL_HEIGHT, modelOf } from './models';
import { listPieces, type Owner, type Piece } from './pieces';
import type { Material } from './solids';

/** Landmarks stop shrinking when half a tile is this many pixels wide, to stay easy to find. */
const SMALLEST = { keep: 5.5, chest: 13 };
/** Below these half widths, forts lose their walls and chests become specks of gold. */
const WALLS_FROM = 2.5;
const CHESTS_FROM = 4;

/** Black, and mostly see-through. */
const SHADOW = 0x40000000;
/** Ground in front hides a piece only if it is this much higher, so that shadows can fall on it. */
const STEP = 0.3;

type Colors = Record<Exclude<Material, 'shadow'>, Pixel>;

let scratch = { limits: new Int32Array(0), spans: createSpans(0) };

/** Draws the castle, strongholds and chests that stand on explored tiles. */
export function drawObjects(canvas: Canvas, map: IsoMap, scene: Scene, theme: Theme): void {
  const { ground, lens } = scene;
  const colors = readColors(theme);
  const footOf = ({ x, y }: Tile): Point => ({
    x: centerX(lens, x, y),
    y: centerY(lens, x, y, heightOf(ground, y * ground.width + x)),
  });
  const margin = Math.max(lens.halfWidth, SMALLEST.keep) * 4;
  const aspect = lens.halfHeight / lens.halfWidth;
  const isWanted = (tile: Tile): boolean => {
    const { x, y } = footOf(tile);
    const bottom = canvas.height + (margin * aspect * MAX_MODEL_HEIGHT) / 4;
    const isNear = x > -margin && x < canvas.width + margin && y > -margin * aspect && y < bottom;
    return isNear && isExplored(ground, tile.x, tile.y);
  };

  for (const piece of listPieces(map, lens.halfWidth >= WALLS_FROM, isWanted)) {
    const { x, y } = footOf(piece);
    const brightness = brightnessOf(ground, piece.x, piece.y);
    const materials = colors[piece.owner];
    if (piece.model === 'chest' && lens.halfWidth < CHESTS_FROM) {
      const size = 1.3 + lens.halfWidth / 2;
      fillPolygon(canvas, diamond(x, y + 0.5, size + 0.8), dim(materials.wall, brightness));
      fillPolygon(canvas, diamond(x, y, size), dim(materials.trim, brightness));
      continue;
    }
    const smallest = piece.model === 'keep' || piece.model === 'chest' ? SMALLEST[piece.model] : 0;
    const scale = Math.max(lens.halfWidth, smallest);
    const limits = scale === lens.halfWidth ? findLimits(canvas, scene, piece, x) : undefined;
    for (const { polygon, material, light } of modelOf(piece.model).faces) {
      const placed = polygon.map((at, i) => (i % 2 ? y + at * scale * aspect : x + at * scale));
      const color =
        material === 'shadow' ? SHADOW : dim(shade(materials[material], light), brightness);
      fillPolygon(canvas, placed, color, limits);
    }
  }
}

/** For each column of a piece, the row from which the ground in front hides it, if any does. */
function findLimits(
  canvas: Canvas,
  { ground, lens }: Scene,
  piece: Piece,
  middle: number,
): Int32Array | undefined {
  const { width, height } = canvas;
  if (scratch.limits.length < width || scratch.spans.tops.length < height) {
    scratch = { limits: new Int32Array(width), spans: createSpans(height) };
  }
  const { limits, spans } = scratch;
  const { reach } = modelOf(piece.model);
  const level = heightOf(ground, piece.y * ground.width + piece.x);
  const foot = centerY(lens, piece.x, piece.y, level);
  const top = Math.max(Math.floor(foot - MAX_MODEL_HEIGHT * lens.halfHeight), 0) | 0;
  const bottom = Math.min(Math.ceil(foot + 4 * lens.halfHeight), height) | 0;
  const halfSpan = (reach * 2 + 2) * lens.halfWidth + 1;
  let isHidden = false;
  const last = Math.min(middle + halfSpan, width - 1);
  for (let column = Math.max(middle - halfSpan, 0) | 0; column <= last; column++) {
    const count = traceColumn(ground, lens, column, top, bottom, spans);
    limits[column] = bottom;
    for (let span = 0; span < count; span++) {
      const depth = spans.depths[span];
      if (depth === NOTHING) continue;
      const x = xAtDepth(leftDiagonal(lens, column), depth);
      const y = depth - x;
      if (depth <= piece.x + piece.y || Math.max(x - piece.x, y - piece.y) <= reach) break;
      if (heightOf(ground, y * ground.width + x) > level + STEP) limits[column] = spans.tops[span];
    }
    isHidden ||= limits[column] < bottom;
  }
  return isHidden ? limits : undefined;
}

function diamond(x: number, y: number, size: number): number[] {
  return [x - size, y, x, y - size, x + size, y, x, y + size];
}

function readColors(theme: Theme): Record<Owner, Colors> {
  const building = (owner: 'castle' | 'stronghold'): Colors => ({
    wall: parseColor(`theme.${owner}.wall`, theme[owner].wall),
    roof: parseColor(`theme.${owner}.roof`, theme[owner].roof),
    trim: parseColor(`theme.${owner}.flag`, theme[owner].flag),
  });
  const wood = parseColor('theme.chest.wood', theme.chest.wood);
  const metal = parseColor('theme.chest.metal', theme.chest.metal);
  return {
    castle: building('castle'),
    stronghold: building('stronghold'),
    chest: { wall: wood, roof: wood, trim: metal },
  };
}
