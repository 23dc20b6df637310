import { escapeMarkup } from '@x/core';
import type { TileInUse } from '@x/iso-map/tiled';
import { extensionOf } from '../files/input';
import { warn } from '../terminal/problems';

const STYLE = `body { font: 14px system-ui; display: flex; flex-wrap: wrap; gap: 12px }
figure { margin: 0; width: 160px; text-align: center; overflow-wrap: anywhere }
div { height: 100px; display: grid; place-content: center; background: #ccc }
i { display: block; image-rendering: pixelated; background-repeat: no-repeat }
b { display: block; user-select: all }`;

/** The longer side of a tile's picture on the page, in pixels. */
const SIDE = 96;

/** A page that shows each tile with its key. It holds each picture file once, and needs no other. */
export function writeTileSheet(
  tiles: readonly TileInUse[],
  describe: (tile: TileInUse) => string,
  read: (path: string) => Uint8Array | undefined,
): string {
  const paths = [...new Set(tiles.flatMap(({ picture }) => picture?.image ?? []))];
  const classes = new Map(paths.map((path, i) => [path, `p${i}`]));
  const rules = paths.flatMap((path) => {
    const type = /^(png|jpe?g|gif|bmp|webp)$/.exec(extensionOf(path))?.[0];
    const bytes = type && read(path);
    if (!bytes)
      warn(`the picture ${path} is ${type ? 'missing' : 'of a kind that the sheet cannot show'}`);
    const url = bytes && `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;
    return url ? [`.${classes.get(path)} { background-image: url(${url}) }`] : [];
  });
  const figures = tiles.map((tile) => {
    const { image = '', x = 0, y = 0, width = 1, height = 1 } = tile.picture ?? {};
    const size = `width:${width}px;height:${height}px;zoom:${SIDE / Math.max(width, height)}`;
    const picture = `<i class="${classes.get(image) ?? ''}" style="${size};background-position:${-x}px ${-y}px"></i>`;
    const caption = `<b>${escapeMarkup(tile.key)}</b>${tile.count} × ${escapeMarkup(describe(tile))}`;
    return `<figure><div>${picture}</div><figcaption>${caption}</figcaption></figure>`;
  });
  const head = `<!doctype html>\n<meta charset="utf-8">\n<title>Tiles in use</title>`;
  return `${head}\n<style>\n${[STYLE, ...rules].join('\n')}\n</style>\n${figures.join('\n')}\n`;
}
