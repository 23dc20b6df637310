import { paddedByte, rowBytesOf, shiftInByte } from '../padded';

/** A source that is walled in sees its eight neighbours, as a plain one with this radius does. */
export const WALLED_IN_RADIUS = 1.5;

const THREE_TILES = 0b111;
const MIDDLE_TILE = 0b010;

/** Whether all the neighbours of a tile of the map are opaque, as they are deep in a wood. */
export function isWalledIn(opaque: DataView, stride: number, x: number, y: number): boolean {
  const at = paddedByte(stride, x - 1, y);
  const shift = shiftInByte(x - 1);
  const above = opaque.getInt32((at - rowBytesOf(stride)) | 0, true);
  const below = opaque.getInt32((at + rowBytesOf(stride)) | 0, true);
  const beside = opaque.getInt32(at, true) | (MIDDLE_TILE << shift);
  return (((above & beside & below) >> shift) & THREE_TILES) === THREE_TILES;
}
