import { toBase64 } from '@exodus/bytes/base64.js';
import { FormatError } from '@x/core';
import type { IsoMap, Tile } from '../map/model';
import type { MapObject } from './document/model';
import { quote, writeProperty } from './document/properties';
import { decodeBase64 } from './layer-data/base64';
import { copyOverlap } from './rectangle';

// Relief rides on a hidden rectangle that covers the map. Tiled moves objects when it resizes a map,
// so the relief stays with its tiles; as a tile layer it would double what an engine has to load.

export const RELIEF_CLASS = 'IsoMapRelief';

/** `tileSide` is the length of a tile's side in the pixels that objects are measured in. */
export function writeRelief({ width, height, relief }: IsoMap, tileSide: number): object {
  const bytes = new Uint8Array(relief.buffer, relief.byteOffset, relief.length);
  return {
    name: 'Relief',
    type: RELIEF_CLASS,
    x: 0,
    y: 0,
    width: width * tileSide,
    height: height * tileSide,
    rotation: 0,
    visible: false,
    properties: [writeProperty('columns', width), writeProperty('data', toBase64(bytes))],
  };
}

/** Copies the object's relief into the map's, with its first value at `corner`. */
export function readRelief(object: MapObject, corner: Tile, map: IsoMap, path: string): void {
  const { columns, data } = object.properties;
  const bytes = decodeBase64(data, path);
  const width = typeof columns === 'number' ? columns : 0;
  if (!(Number.isInteger(width) && width > 0 && bytes.length % width === 0)) {
    const problem = `Expected rows of ${quote(columns)} relief values, found ${bytes.length} in all`;
    throw new FormatError('bad-field', problem, { path });
  }
  const from = { ...corner, width, height: bytes.length / width };
  const to = { x: 0, y: 0, width: map.width, height: map.height };
  copyOverlap(bytes, from, new Uint8Array(map.relief.buffer), to);
}
