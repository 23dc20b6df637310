import { checkChoice, checkString, readOptions, refuseArgument } from '@x/core/internal';
import { parseWithSchema } from '@x/core/json';
import type { TextInput } from '@x/core/text';
import { checkMap } from '../../map/check';
import { checkAsArgument } from '../../map/fields';
import type { Chest, Stronghold } from '../../map/model';
import { flattenLayers } from '../document/layers';
import { type Layer, mapSchema, type TiledMap } from '../document/model';
import { readFile } from '../document/parse';
import { listMarkers, type Marker, writeSymbol } from '../export/objects';
import { TILESET_NAME } from '../export/tileset';
import type { TiledImport } from '../import/result';
import { cellGridOf, tilesToScreen } from '../import/shapes/grid';
import { ADDED_LAYER } from './addition';
import { addToJson } from './json';
import { addToXml } from './xml';

export interface TiledAdditions {
  /** @defaultValue none */
  readonly chests?: readonly Chest[];
  /** @defaultValue none */
  readonly strongholds?: readonly Stronghold[];
  /**
   * XML can become JSON, but JSON stays JSON.
   * @defaultValue that of the file
   */
  readonly format?: 'tmx' | 'tmj';
  /**
   * The file's own folder, as seen from where the result will be saved. The paths in it are mended.
   * @defaultValue `''`
   */
  readonly folder?: string;
}

const DEFAULTS = { chests: [], strongholds: [], format: undefined, folder: '' };

/**
 * The text of a Tiled map with one more object layer, `Added`. All else in it stays. `imported` is
 * what `importTiled` made of that file, on whose map the additions stand.
 *
 * @example
 * ```ts
 * import { readFileSync, writeFileSync } from 'node:fs';
 * import { addToTiled, importTiled } from '@x/iso-map/tiled';
 *
 * const file = readFileSync('village.tmx');
 * const chests = [{ x: 3, y: 4, gold: 50 }];
 * writeFileSync('village.tmx', addToTiled(file, importTiled(file), { chests }));
 * ```
 */
export function addToTiled(
  input: TextInput,
  imported: TiledImport,
  additions: TiledAdditions,
): string {
  if (!imported?.art) refuseArgument('imported', 'a result of importTiled', imported);
  const { chests, strongholds, format, folder } = readOptions(additions, DEFAULTS, 'additions');
  checkString('folder', folder);
  checkAsArgument(() => checkMap({ ...imported.map, chests, strongholds }));
  const { text, isXml, fields } = readFile(input, 'map', {});
  if (format !== undefined) checkChoice('format', format, isXml ? ['tmx', 'tmj'] : ['tmj']);
  const file = parseWithSchema(mapSchema, fields);

  const layers = withinGroups(file.layers);
  const nextId = (stated: number, all: readonly { id: number }[]): number =>
    all.reduce((next, { id }) => Math.max(next, id + 1), stated);
  const firstObject = nextId(
    file.nextobjectid,
    layers.flatMap(({ objects }) => objects),
  );
  const objects = listMarkers({ chests, strongholds }).map((marker, i) => ({
    id: firstObject + i,
    ...writeMarker(marker, file, imported),
  }));
  // With the floor's offset, its objects are seen on the tiles that they are given.
  const floorName = imported.art.layers.find(({ type }) => type === 'tilelayer')?.name;
  const { offsetx = 0, offsety = 0 } =
    flattenLayers(file.layers).find(
      ({ type, name }) => type === 'tilelayer' && name === floorName,
    ) ?? {};
  const id = nextId(file.nextlayerid, layers);
  const addition = {
    layer: { id, name: ADDED_LAYER, offsetx, offsety, objects },
    counters: { nextlayerid: id + 1, nextobjectid: firstObject + objects.length },
    folder: folder.replace(/[^/]$/, '$&/'),
  };
  return isXml && format !== 'tmj' ? addToXml(text, addition) : addToJson(fields, addition);
}

function withinGroups(layers: readonly Layer[]): Layer[] {
  return layers.flatMap((layer) => [layer, ...withinGroups(layer.layers)]);
}

/** One of our own exports has a picture for it. In any other map it is a point. */
function writeMarker(marker: Marker, file: TiledMap, { map, origin }: TiledImport): object {
  const grid = cellGridOf(file, origin);
  const tile = { x: marker.tile.x - grid.zero[0], y: marker.tile.y - grid.zero[1] };
  const isIsometric = file.orientation === 'isometric';
  const [first] = file.tilesets;
  if (isIsometric && first?.name === TILESET_NAME && file.properties.isoMapVersion !== undefined) {
    return writeSymbol({ ...marker, tile }, map.terrainTypes, file.tilewidth);
  }
  const center = [tile.x + 0.5, tile.y + 0.5] as const;
  const [x, y] = isIsometric
    ? center.map((at) => at * grid.tileHeight)
    : tilesToScreen(grid, center);
  const { name, properties } = marker;
  return { name, type: name, x, y, point: true, visible: true, properties };
}
