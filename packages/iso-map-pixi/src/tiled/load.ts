import { checkString } from '@x/core/internal';
import { type ImportTiledOptions, importTiled, type TiledImport } from '@x/iso-map/tiled';
import { Assets, DOMAdapter, type Texture } from 'pixi.js';
import type { TiledPictures } from './options';

/** Those of `importTiled`, but for the files, which are fetched. */
export type LoadTiledOptions = Omit<ImportTiledOptions, 'tilesets' | 'templates'>;

export interface LoadedTiled extends TiledImport {
  /** For `createMapLayer`. */
  readonly tiled: TiledPictures;
}

/**
 * Fetches a Tiled map with its tilesets, templates and pictures, and imports it. It rejects with the
 * address of a file that is needed and cannot be had. The textures belong to PixiJS's `Assets`.
 *
 * @example
 * ```ts
 * import { createMapLayer, loadTiled } from '@x/iso-map-pixi';
 *
 * const { map: level, tiled } = await loadTiled('levels/village.tmx');
 * const layer = createMapLayer({ map: level, tiled });
 * ```
 */
export async function loadTiled(
  url: string | URL,
  options?: LoadTiledOptions,
): Promise<LoadedTiled> {
  if (!(url instanceof URL)) checkString('url', url);
  for (const name of ['tilesets', 'templates']) {
    if (options && name in Object(options))
      throw new TypeError(`options has no "${name}": they are fetched`);
  }
  const asked = new URL(url, DOMAdapter.get().getBaseUrl()).href;
  const { bytes, address } = await fetchFile(asked);
  // A path is no URL: a # or a ? in it is part of the name.
  const addressOf = (path: string): string =>
    new URL(/^[a-z]{2,}:/i.test(path) ? path : path.replace(/[%#?]/g, encodeURIComponent), address)
      .href;

  // The import asks for files as it meets them, so it is run until it has asked for nothing new.
  const files = new Map<string, Uint8Array>();
  const failures = new Map<string, unknown>();
  const wanted = new Set<string>();
  const supply = (path: string): Uint8Array | undefined => {
    if (!files.has(path) && !failures.has(path)) wanted.add(path);
    return files.get(path);
  };
  const run = (strict?: boolean): TiledImport =>
    importTiled(bytes, { ...options, strict, tilesets: supply, templates: supply });
  let imported = run();
  while (wanted.size) {
    const paths = [...wanted];
    wanted.clear();
    await Promise.all(
      paths.map((path) =>
        fetchFile(addressOf(path)).then(
          (file) => files.set(path, file.bytes),
          (error) => failures.set(path, error),
        ),
      ),
    );
    imported = run();
  }
  // A tileset that no tile uses may well be missing.
  const missing = imported.assumptions.find(({ file }) => file)?.file;
  if (missing) throw failures.get(missing);
  if (imported.unusedObjects.some(({ reason }) => reason === 'missing-template')) {
    throw new AggregateError(failures.values(), [...failures.values()].join('; '));
  }
  if (options?.strict !== undefined) imported = run(options.strict);

  const { art } = imported;
  const textures = await Promise.all(
    // Tiled takes more kinds of picture than PixiJS knows by their extension.
    art.images.map((path) =>
      Assets.load<Texture>({
        src: addressOf(path),
        parser: /\.svg$/i.test(path) ? 'svg' : 'texture',
      }),
    ),
  );
  const images = Object.fromEntries(art.images.map((path, i) => [path, textures[i]]));
  return { ...imported, tiled: { art, images } };
}

/** With the address that it came from, after any redirects. */
async function fetchFile(url: string): Promise<{ bytes: Uint8Array; address: string }> {
  const response = await DOMAdapter.get()
    .fetch(url)
    .catch((cause) => Promise.reject(new Error(`Cannot load ${url}: ${cause.message}`, { cause })));
  if (!response.ok) throw new Error(`Cannot load ${url}: the server answered ${response.status}`);
  return { bytes: new Uint8Array(await response.arrayBuffer()), address: response.url || url };
}
