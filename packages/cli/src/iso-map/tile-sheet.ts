import { escapeMarkup } from '@x/core';
import type { MapSize } from '@x/iso-map';
import { fitPicture } from '@x/iso-map/internal';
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
/** Where a PNG file holds its width, and then its height. */
const PNG_SIZE_AT = 16;

/** A page that shows each tile with its key. It holds each picture file once, and needs no other. */
export function writeTileSheet(
  tiles: readonly TileInUse[],
  describe: (tile: TileInUse) => string,
  read: (path: string) => Uint8Array | undefined,
): string {
  const paths = [...new Set(tiles.flatMap(({ picture }) => picture?.image ?? []))];
  const classes = new Map(paths.map((path, i) => [path, `p${i}`]));
  const sizes = new Map<string, MapSize>();
  const rules = paths.flatMap((path) => {
    const type = /^(png|jpe?g|gif|bmp|webp)$/.exec(extensionOf(path))?.[0];
    const bytes = type && read(path);
    if (!bytes)
      warn(`the picture ${path} is ${type ? 'missing' : 'of a kind that the sheet cannot show'}`);
    if (bytes && type === 'png' && bytes.length >= PNG_SIZE_AT + 8) {
      const [width, height] = [0, 4].map((at) => Buffer.from(bytes).readUInt32BE(PNG_SIZE_AT + at));
      sizes.set(path, { width, height });
    }
    const url = bytes && `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;
    return url ? [`.${classes.get(path)} { background-image: url(${url}) }`] : [];
  });
  const figures = tiles.map((tile) => {
    const noted = tile.picture ?? { image: '', x: 0, y: 0, width: 1, height: 1 };
    const file = sizes.get(noted.image);
    const { image, x, y, width, height } = file ? fitPicture(noted, file) : noted;
    const size = `width:${width}px;height:${height}px;zoom:${SIDE / Math.max(width, height)}`;
    const picture = `<i class="${classes.get(image) ?? ''}" style="${size};background-position:${-x}px ${-y}px"></i>`;
    const caption = `<b>${escapeMarkup(tile.key)}</b>${tile.count} × ${escapeMarkup(describe(tile))}`;
    return `<figure><div>${picture}</div><figcaption>${caption}</figcaption></figure>`;
  });
  const head = `<!doctype html>\n<meta charset="utf-8">\n<title>Tiles in use</title>`;
  return `${head}\n<style>\n${[STYLE, ...rules].join('\n')}\n</style>\n${figures.join('\n')}\n`;
}
