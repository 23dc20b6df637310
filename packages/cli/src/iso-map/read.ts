import type { IsoMap } from '@x/iso-map';
import { decodeGame, type GameParts } from '@x/iso-map/save';
import type { TiledImport } from '@x/iso-map/tiled';
import { withFile } from '../command/errors';
import { extensionOf, readInput } from '../files/input';
import { warn } from '../terminal/problems';
import { progress } from '../terminal/progress';
import type { TiledOptions } from './tiled-options';

/** Enough for any of the formats. Each decoder then applies its own limit. */
const MAX_BYTES = 128 * 1024 * 1024;

/** A map, and what else the file that it came from holds. */
export interface Source {
  readonly map: IsoMap;
  readonly file?: string;
  readonly game?: GameParts;
  /** The whole of a Tiled map, and what was read from it. */
  readonly tiled?: { readonly bytes: Buffer; readonly imported: TiledImport };
}

export async function readMap(file: string, options: TiledOptions): Promise<IsoMap> {
  return (await readSource(file, options)).map;
}

/**
 * Reads a Tiled map, a saved map or a saved game. A save is also known by its first bytes.
 * `isQuiet` is for a verb that itself reports what is amiss with a level, and `keepsAll` for one that
 * writes the designer's file again.
 */
export async function readSource(
  file: string,
  options: TiledOptions,
  { isQuiet = false, keepsAll = false } = {},
): Promise<Source> {
  const bytes = readInput(file, MAX_BYTES, (bytes) => bytes);
  progress(`Reading ${file}`, bytes.length > 40e6);
  const magic = bytes.toString('latin1', 0, 4);
  if (/^iso(map|game)$/.test(extensionOf(file)) || /^ISO[MG]/.test(magic)) {
    if (options.mapping || options['skip-layer'].length > 0) {
      warn(`${file}: --mapping and --skip-layer do nothing, since it is not a Tiled map`);
    }
    const game = withFile(file, () => decodeGame(bytes));
    return { file, map: game.map, game: magic === 'ISOG' ? game : undefined };
  }
  const { readTiled, warnOfLevel } = await import('./read-tiled');
  const imported = readTiled(file, bytes, options);
  if (!isQuiet)
    warnOfLevel(
      file,
      keepsAll ? { ...imported, unusedLayers: [], unusedObjects: [] } : imported,
      options,
    );
  return { file, map: imported.map, tiled: { bytes, imported } };
}
