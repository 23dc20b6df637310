import type { IsoMap, Tile } from '../../map/model';
import type { Layer, MapObject, Template, TiledMap } from '../document/model';
import { quote } from '../document/properties';
import { RELIEF_CLASS, readRelief } from '../relief';
import { addLandmark, type Landmarks } from './landmarks';
import { cellOf, tileSides } from './position';
import { resolveObject } from './resolve-object';
import type { UnusedObject } from './result';
import type { FindTile } from './tilesets';

/** What reading an object takes, and what it adds to. */
export interface ObjectReader {
  readonly source: TiledMap;
  readonly findTile: FindTile;
  readonly loadTemplate: (path: string) => Template | undefined;
  /** The lowest tile layer. An object belongs to the cell of it that it is seen on. */
  readonly floor?: Layer;
  readonly origin: Tile;
  /** Its relief is written. */
  readonly map: IsoMap;
  readonly landmarks: Landmarks;
}

/** Takes what the object gives the map. If that is nothing, it returns the note for the result. */
export function readObject(
  reader: ObjectReader,
  own: MapObject,
  layer: Layer,
): UnusedObject | undefined {
  const { source, floor, origin, map } = reader;
  const path = `layer ${quote(layer.name)}, object ${own.id}`;
  const template = own.template ? reader.loadTemplate(own.template) : undefined;
  if (own.template && !template) return unusedObject(own, layer, 'missing-template');
  const object = resolveObject(own, template, source, reader.findTile, path);
  const [sideX, sideY] = tileSides(source);

  if (object.className === RELIEF_CLASS) {
    const x = Math.round(object.x / sideX) - origin.x;
    const y = Math.round(object.y / sideY) - origin.y;
    readRelief(object, { x, y }, map, path);
    return undefined;
  }
  const { alignment, width = 0 } = object;
  const cell = cellOf(source, object, alignment, [
    layer.offsetx - (floor?.offsetx ?? 0),
    layer.offsety - (floor?.offsety ?? 0),
  ]);
  const tile = { x: cell.x - origin.x, y: cell.y - origin.y };
  const span = Math.round(width / (alignment === undefined ? sideX : source.tilewidth));
  const reason = addLandmark(reader.landmarks, { ...object, tile, span, path }, map);
  return reason && unusedObject({ ...object, class: object.className }, layer, reason);
}

export function unusedObject(
  object: MapObject,
  layer: Layer,
  reason: UnusedObject['reason'],
): UnusedObject {
  const { id, name } = object;
  return { id, name, className: object.class || object.type, layer: layer.name, reason };
}
