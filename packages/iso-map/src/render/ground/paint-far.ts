import { NOTHING, unpackX, unpackY } from '../../view/column';
import { colorOfTop, createLighting } from './light';
import type { ColumnPainter, Scene } from './scene';

/** For tiles too small to show a pattern or a side: each is one colour, lit by its slope. */
export function farPainter({ ground, lens, palette, background }: Scene): ColumnPainter {
  const { ramps } = palette;
  const reach = Math.min(Math.max(Math.round(1 / lens.halfWidth), 2), 64) | 0;
  const lighting = createLighting(ground, palette, reach);
  return (_column, { tiles, tops }, count, pixels, start, rows) => {
    for (let span = 0, row = rows; span < count; span++) {
      const tile = tiles[span];
      const color =
        tile === NOTHING ? background : ramps[colorOfTop(lighting, unpackX(tile), unpackY(tile))];
      for (const top = tops[span]; row > top; ) pixels[start + --row] = color;
    }
  };
}
