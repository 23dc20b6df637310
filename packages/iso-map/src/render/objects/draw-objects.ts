import type { IsoMap, Tile } from '../../map/model';
import { brightnessOf, heightOf, isExplored } from '../../view/ground';
import { centerX, centerY } from '../../view/lens';
import type { Point } from '../../view/projection';
import { type Canvas, fillPolygon } from '../canvas';
import { dim, type Pixel, parseColor, shade } from '../color';
import type { Scene } from '../ground/scene';
import type { Theme } from '../theme';
import { MAX_MODEL_HEIGHT, modelOf } from './models';
import { findLimits } from './occlusion';
import { listPieces, type Owner } from './pieces';
import type { Material } from './solids';

/** Landmarks stop shrinking when half a tile is this many pixels wide, to stay easy to find. */
const SMALLEST = { keep: 5.5, chest: 13 };
/** Below these half widths, forts lose their walls and chests become specks of gold. */
const WALLS_FROM = 2.5;
const CHESTS_FROM = 4;

/** Black, and mostly see-through. */
const SHADOW = 0x40000000;

type Colors = Record<Exclude<Material, 'shadow'>, Pixel>;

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
    const limits = scale === lens.halfWidth ? findLimits(canvas, scene, piece) : undefined;
    for (const { polygon, material, light } of modelOf(piece.model).faces) {
      const placed = polygon.map((at, i) => (i % 2 ? y + at * scale * aspect : x + at * scale));
      const color =
        material === 'shadow' ? SHADOW : dim(shade(materials[material], light), brightness);
      fillPolygon(canvas, placed, color, limits);
    }
  }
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
