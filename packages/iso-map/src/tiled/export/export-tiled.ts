import { checkInteger, readOptions, refuseArgument } from '@x/core/internal';
import { encodePng } from '@x/core/png';
import { checkMap } from '../../map/check';
import type { IsoMap } from '../../map/model';
import { completeTheme, type Theme } from '../../theme/theme';
import { spend, spendEntries } from '../document/budget';
import { writeMapProperties } from '../map-properties';
import { writeLayers } from './layers';
import { createTileset } from './tileset';

export interface ExportTiledOptions {
  /**
   * Where the map looks for its tileset image, relative to itself.
   * @defaultValue 'tileset.png'
   */
  readonly imageName?: string;
  /**
   * In pixels: a multiple of 4, from 16 to 256. A tile is half as high.
   * @defaultValue 256
   */
  readonly tileWidth?: number;
  /**
   * The colours of the tileset.
   * @defaultValue `defaultTheme`
   */
  readonly theme?: Partial<Theme>;
}

export const defaultExportTiledOptions = {
  imageName: 'tileset.png',
  tileWidth: 256,
  theme: undefined,
} as const;

/** Two files, to be saved side by side. */
export interface TiledExport {
  /** The text of the `.tmj` file. */
  readonly tmj: string;
  /** The tileset image. */
  readonly png: Uint8Array<ArrayBuffer>;
  /** The name that the image must be saved under. */
  readonly imageName: string;
}

/**
 * An isometric map that Tiled and Phaser open as it is, and that `importTiled` reads back exactly.
 *
 * @example
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { exportTiled } from '@x/iso-map/tiled';
 *
 * const { tmj, png, imageName } = exportTiled(map);
 * writeFileSync('kingdom.tmj', tmj);
 * writeFileSync(imageName, png);
 * ```
 */
export function exportTiled(map: IsoMap, options?: ExportTiledOptions): TiledExport {
  const { imageName, tileWidth, theme: ownTheme } = readOptions(options, defaultExportTiledOptions);
  checkInteger('tileWidth', tileWidth, 16, 256);
  if (tileWidth % 4) throw new RangeError(`tileWidth must be a multiple of 4, but is ${tileWidth}`);
  if (typeof imageName !== 'string' || !imageName) {
    refuseArgument('imageName', 'a file name', imageName);
  }
  checkMap(map);

  const theme = completeTheme(ownTheme);
  const { tileset, image } = createTileset(map.terrainTypes, theme, tileWidth, imageName);
  const { cells, ...layers } = writeLayers(map, tileWidth);
  // What could not be imported again is not exported.
  spendEntries({}, { tilesets: [tileset], ...layers });
  const document = JSON.stringify({
    type: 'map',
    version: '1.10',
    orientation: 'isometric',
    renderorder: 'right-down',
    infinite: false,
    width: map.width,
    height: map.height,
    tilewidth: tileWidth,
    tileheight: tileWidth / 2,
    properties: writeMapProperties(map),
    tilesets: [tileset],
    ...layers,
  });
  // The grids are spliced in as text, which spares an array of a million numbers.
  const tmj = `${document.replace(/"data":\[\]/g, () => `"data":[${cells.shift()}]`)}\n`;
  spend({}, 'fileBytes', tmj.length);
  return { tmj, png: encodePng(image), imageName };
}
