import { spend } from '../../document/budget';
import { createLoader, pathBeside } from '../../document/external';
import { templateSchema } from '../../document/model';
import type { MapObject } from '../../document/object-model';
import type { Properties } from '../../document/properties';
import type { TilesetEntry } from '../../document/tileset-model';
import { GID_MASK } from '../../layer-data/gids';
import type { Shape } from '../shapes/outline';
import type { TiledSource } from '../source';
import type { FoundTile } from '../tiles/tilesets';

/** An object with all that it inherits from its template and its tile. */
export interface ResolvedObject extends Shape, Pick<MapObject, 'id' | 'name' | 'x' | 'y'> {
  /** Its layer and id, for errors. */
  readonly path: string;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  readonly className: string;
  /** Its own, over its template's, over its tile's. */
  readonly properties: Properties;
  /** Set if the object is a tile's image. */
  readonly image?: FoundTile;
  /** Whether it names a template that was not supplied. */
  readonly isPartial: boolean;
}

export function createResolver(
  source: TiledSource,
): (own: MapObject, path: string) => ResolvedObject {
  const { file, options, budget, findTile } = source;
  const loadTemplate = createLoader(options.templates, 'template', templateSchema, budget);
  // A template numbers its tile by a tileset of its own, which it names from its own folder.
  const tilesetsByTemplate = new Map<string, TilesetEntry[]>();
  const tilesetsOf = (template: string, entry: TilesetEntry): TilesetEntry[] => {
    const known = tilesetsByTemplate.get(template) ?? [
      entry.source ? { ...entry, source: pathBeside(template, entry.source) } : entry,
    ];
    tilesetsByTemplate.set(template, known);
    return known;
  };

  return (own, path) => {
    const template = own.template ? loadTemplate(own.template) : undefined;
    const base = template?.object;
    const tilesets =
      own.gid === undefined && template?.tileset
        ? tilesetsOf(own.template, template.tileset)
        : file.tilesets;
    const gid = own.gid ?? base?.gid ?? 0;
    const image = gid & GID_MASK ? findTile(tilesets, gid, path) : undefined;
    const hasShape =
      own.point || own.ellipse || own.capsule || own.polygon || own.polyline || own.text;
    const { point, ellipse, capsule, polygon, polyline, text } = hasShape ? own : (base ?? own);
    // Each use of a template's points and properties costs as much as those of its own.
    if (!hasShape) spend(budget, 'elements', (polygon ?? polyline)?.length ?? 0);
    const inherited = { ...image?.tile.properties, ...base?.properties };
    spend(budget, 'values', Object.keys(inherited).length);
    return {
      path,
      id: own.id,
      x: own.x,
      y: own.y,
      point,
      ellipse,
      capsule,
      polygon,
      polyline,
      text,
      name: own.name || base?.name || '',
      // As in Tiled, a size of 0 is no size, and an image then has its own.
      width: own.width || base?.width || image?.width || 0,
      height: own.height || base?.height || image?.height || 0,
      rotation: own.rotation ?? base?.rotation ?? 0,
      visible: own.visible ?? base?.visible ?? true,
      opacity: own.opacity ?? base?.opacity ?? 1,
      className: own.class || own.type || base?.class || base?.type || image?.tile.className || '',
      properties: { ...inherited, ...own.properties },
      image,
      isPartial: own.template !== '' && !template,
    };
  };
}
