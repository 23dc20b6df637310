import type { IsoMap } from '@x/iso-map';
import type { TiledImport } from '@x/iso-map/tiled';
import type { OpenedFile } from '../shared/files';
import type { Run } from './use-worker';

export interface OpenedMap {
  readonly map: IsoMap;
  /** For the files that are downloaded. */
  readonly name: string;
  readonly notice?: string;
}

/** Opens saves and Tiled maps. A tileset is kept for later, and retries a map that failed. */
export function createOpener(run: Run): (file: OpenedFile) => Promise<OpenedMap | undefined> {
  const tilesets: Record<string, Uint8Array> = {};
  let failed: OpenedFile | undefined;

  return async function open(file): Promise<OpenedMap | undefined> {
    const name = file.name.replace(/\.\w+$/, '');
    if (/\.ts[xj]$/i.test(file.name)) {
      tilesets[file.name] = file.bytes;
      return failed && open(failed);
    }
    failed = undefined;
    if (!/\.(tm[xj]|json|xml)$/i.test(file.name)) {
      return { name, map: await run('decodeMap', file.bytes) };
    }
    failed = file;
    const result = await run('importTiled', file.bytes, { tilesets });
    failed = undefined;
    return { name, map: result.map, notice: describeUnused(result) };
  };
}

function describeUnused({ unusedLayers, unusedObjects }: TiledImport): string | undefined {
  const names = [
    ...unusedLayers.map(({ name }) => `the layer “${name}”`),
    ...unusedObjects.map(({ id, name, className }) => `the object “${name || className || id}”`),
  ];
  const more = names.length > 5 ? ` and ${names.length - 5} more` : '';
  return names.length ? `Not used: ${names.slice(0, 5).join(', ')}${more}.` : undefined;
}
