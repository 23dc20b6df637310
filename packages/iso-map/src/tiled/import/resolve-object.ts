import type { MapObject, Template, TiledMap } from '../document/model';
import { property } from '../document/properties';
import { GID_MASK } from '../layer-data/gids';
import type { FindTile } from './tilesets';

/** An object with all that it inherits from its template and its tile. */
export interface ResolvedObject extends MapObject {
  readonly className: string;
  readonly property: (name: string) => unknown;
  /** Set if the object is a tile's image. */
  readonly alignment?: string;
}

export function resolveObject(
  own: MapObject,
  template: Template | undefined,
  map: TiledMap,
  findTile: FindTile,
  path: string,
): ResolvedObject {
  const base = template?.object;
  // A template numbers its tile by a tileset of its own.
  const tilesets = own.gid === undefined && template?.tileset ? [template.tileset] : map.tilesets;
  const gid = (own.gid ?? base?.gid ?? 0) & GID_MASK;
  const tile = gid ? findTile(tilesets, gid, path) : undefined;
  return {
    ...own,
    name: own.name || base?.name || '',
    width: own.width ?? base?.width,
    height: own.height ?? base?.height,
    rotation: own.rotation ?? base?.rotation,
    className: own.class || own.type || base?.class || base?.type || tile?.className || '',
    property: (name) =>
      property(own.properties, name) ??
      property(base?.properties ?? {}, name) ??
      property(tile?.properties ?? {}, name),
    alignment: tile?.alignment,
  };
}
