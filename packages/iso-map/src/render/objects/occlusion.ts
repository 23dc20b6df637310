import { heightOf, isExplored } from '../../view/ground';
import { centerX, centerY, rowAt } from '../../view/lens';
import type { Canvas } from '../canvas';
import type { Scene } from '../ground/scene';
import { modelOf } from './models';
import type { Piece } from './pieces';

/** Ground in front hides a piece only if it is this much higher, so that shadows can fall on it. */
const STEP = 0.3;

let scratch = new Int32Array(0);

/** For each column, the row from which higher ground in front hides a piece, if any does. */
export function findLimits(canvas: Canvas, scene: Scene, piece: Piece): Int32Array | undefined {
  const { ground, lens } = scene;
  const { reach } = modelOf(piece.model);
  const level = heightOf(ground, piece.y * ground.width + piece.x);
  // In half tiles: how far the piece and its shadow spread, and how far ahead a tile can hide them.
  const spread = reach * 2 + 2;
  const ahead = spread + 1 + ((ground.ceiling - level) * lens.lift) / lens.halfHeight;
  let limits: Int32Array | undefined;

  for (let depth = 1; depth <= Math.min(ahead, ground.width + ground.height); depth++) {
    for (let dx = (depth - spread + 1) >> 1; dx <= (depth + spread) >> 1; dx++) {
      const x = piece.x + dx;
      const y = piece.y + depth - dx;
      const isOnMap = x >= 0 && y >= 0 && x < ground.width && y < ground.height;
      if (!isOnMap || Math.max(dx, depth - dx) <= reach || !isExplored(ground, x, y)) continue;
      const height = heightOf(ground, y * ground.width + x);
      if (height <= level + STEP) continue;
      limits ??= noLimits(canvas);
      hideBehind(limits, scene, centerX(lens, x, y), centerY(lens, x, y, height));
    }
  }
  return limits;
}

function noLimits({ width, height }: Canvas): Int32Array {
  if (scratch.length < width) scratch = new Int32Array(width);
  return scratch.subarray(0, width).fill(height);
}

/** Brings the limits up to the back edges of a tile centred on (x, y). */
function hideBehind(limits: Int32Array, { lens }: Scene, x: number, y: number): void {
  const end = Math.min(x + lens.halfWidth - 0.5, limits.length);
  const centerRow = Math.floor(y);
  for (let column = Math.max(Math.ceil(x - lens.halfWidth - 0.5), 0); column < end; column++) {
    const rise = (1 - Math.abs(column + 0.5 - x) / lens.halfWidth) * lens.halfHeight;
    limits[column] = Math.min(limits[column], centerRow + rowAt(y - centerRow - rise));
  }
}
