import { expectJson } from '../../map/fields';
import type { IsoMap, Tile } from '../../map/model';
import { writeProperty } from '../document/properties';
import { isPlainText, writeOpenTo, writeOwnFields } from '../own-fields';
import { writeOwnJson } from '../own-json';
import { type SymbolName, symbolGid } from './tileset';

// An isometric map measures objects along its own axes, in tile heights.

/** Something that stands on one tile, before it is given its place in pixels. */
export interface Marker {
  readonly name: Exclude<SymbolName, 'Blocked'> | 'Start';
  readonly tile: Tile;
  readonly properties: readonly object[];
}

/** A castle on a start is one object, since of two on one spot a designer would move only one. */
export function listMarkers({
  castle,
  starts = [],
  chests,
  strongholds,
}: Pick<IsoMap, 'castle' | 'starts' | 'chests' | 'strongholds'>): Marker[] {
  const mark = (
    name: Marker['name'],
    { x, y, ...own }: Tile,
    path: string,
    taken?: string,
    value?: string | number | boolean,
  ): Marker => {
    const known = taken && value !== undefined ? [writeProperty(taken, value)] : [];
    return { name, tile: { x, y }, properties: [...known, ...writeOwnFields(own, path, taken)] };
  };
  const home = starts.findIndex(({ x, y }) => x === castle?.x && y === castle.y);
  const markStart = (start: Tile, i: number): Marker => {
    if (!castle || i !== home) return mark('Start', start, `starts[${i}]`);
    expectJson(`starts[${i}]`, start);
    const own = writeOwnJson({ ...start, x: undefined, y: undefined });
    return mark('Castle', castle, 'castle', 'alsoStart', own === '{}' || own);
  };
  return [
    ...(castle && home < 0 ? [mark('Castle', castle, 'castle', 'alsoStart')] : []),
    ...starts.map(markStart),
    ...chests.map(({ gold, ...chest }, i) => mark('Chest', chest, `chests[${i}]`, 'gold', gold)),
    ...strongholds.map(({ size, ...hold }, i) =>
      mark('Stronghold', hold, `strongholds[${i}]`, 'size', size),
    ),
  ];
}

/** An image of our tileset, on the center of its tile. */
export function writeSymbol(
  { name, tile, properties }: Marker,
  types: IsoMap['terrainTypes'],
  tileWidth: number,
): object {
  const side = tileWidth / 2;
  const scale = name === 'Chest' ? 1 : 3;
  return {
    name,
    type: name,
    gid: symbolGid(types, name === 'Start' ? 'Castle' : name),
    x: (tile.x + 0.5) * side,
    y: (tile.y + 0.5) * side,
    width: scale * tileWidth,
    height: scale * side,
    rotation: 0,
    visible: true,
    properties: properties.length ? properties : undefined,
  };
}

/** Each building as the rectangle of its footprint. */
export function writeBuildings({ buildings }: IsoMap, tileWidth: number): object[] {
  const side = tileWidth / 2;
  return buildings.map(({ x, y, width, height, ...own }, i) => {
    const sides = writeOpenTo(own.openTo);
    const fields = sides === undefined ? own : { ...own, openTo: undefined };
    return {
      name: isPlainText(own.kind) ? own.kind : '',
      type: 'Building',
      x: x * side,
      y: y * side,
      width: width * side,
      height: height * side,
      rotation: 0,
      visible: true,
      properties: [
        ...(sides === undefined ? [] : [writeProperty('openTo', sides)]),
        ...writeOwnFields(fields, `buildings[${i}]`, 'openTo'),
      ],
    };
  });
}
