import type { IsoMap } from '@x/iso-map';
import { decodeMap } from '@x/iso-map/save';
import { withFile } from '../command/errors';
import { repeated, text } from '../command/options';
import { extensionOf, readInput } from '../files/input';
import { progress } from '../terminal/progress';

/** Enough for any of the formats. Each decoder then applies its own limit. */
const MAX_BYTES = 128 * 1024 * 1024;

export const TILED_OPTIONS = {
  mapping: text('FILE', 'JSON that gives the terrain of Tiled tiles by gid, tileset:id or class'),
  'skip-layer': repeated('NAME', 'Leave out a Tiled layer. May be repeated'),
};

export interface TiledOptions {
  readonly mapping?: string;
  readonly 'skip-layer': readonly string[];
}

/** Reads a save or a Tiled map. Standard input has no extension, but a save starts with ISOM. */
export async function readMap(file: string, options: TiledOptions): Promise<IsoMap> {
  const bytes = readInput(file, MAX_BYTES, (bytes) => bytes);
  progress(`Reading ${file}`, bytes.length > 40e6);
  if (extensionOf(file) === 'isomap' || bytes.toString('latin1', 0, 4) === 'ISOM') {
    return withFile(file, () => decodeMap(bytes));
  }
  return (await import('./read-tiled')).readTiled(file, bytes, options);
}
