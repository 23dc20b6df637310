import { type Fog, fogTexture, type TileRect } from '@x/iso-map';
import { clipRect } from '@x/iso-map/internal';

/**
 * A texel for each tile of the rectangle: the mean brightness of the four tiles that meet at its
 * near corner. One filtered read of that blurs away the tiles' steps. It is rounded up, so that it
 * is 0 only where all four are unexplored.
 */
export function blurFog(fog: Fog, rect: TileRect, explored: number): Uint8Array {
  const { width, height } = rect;
  const around = clipRect(fog, { ...rect, width: width + 1, height: height + 1 }) as TileRect;
  const tiles = fogTexture(fog, { rect: around, brightness: { explored } });
  const stride = around.width;
  const means = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    // At the map's edge a tile stands in for its missing neighbour.
    const [row, below] = [y * stride, Math.min(y + 1, around.height - 1) * stride];
    let left = tiles[row] + tiles[below];
    for (let x = 1; x <= width; x++) {
      const right = x < stride ? tiles[row + x] + tiles[below + x] : left;
      means[at++] = (left + right + 3) >> 2;
      left = right;
    }
  }
  return means;
}
