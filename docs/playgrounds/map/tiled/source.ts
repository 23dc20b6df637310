import { importTiled, type MappedTerrain, type TiledImport } from '@x/iso-map/tiled';

/** All that it takes to import a Tiled map again, with another mapping or one more tileset. */
export interface TiledSource {
  readonly bytes: Uint8Array;
  /** Its tilesets, templates and pictures, by file name. */
  readonly parts: Readonly<Record<string, Uint8Array>>;
  readonly mapping: Readonly<Record<string, MappedTerrain | undefined>>;
}

export const fileNameOf = (path: string): string => path.replace(/.*[/\\]/, '');

export function importSource({ bytes, parts, mapping }: TiledSource): TiledImport {
  return importTiled(bytes, { tilesets: parts, templates: parts, mapping });
}
