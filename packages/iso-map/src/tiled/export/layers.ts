import { decodeText } from '@x/core/text';
import type { IsoMap } from '../../map/model';
import { writeRelief } from '../relief';
import { writeClosedSteps } from './fences';
import { listMarkers, writeBuildings, writeSymbol } from './objects';
import { symbolGid } from './tileset';

interface Layers {
  readonly layers: readonly object[];
  readonly nextlayerid: number;
  readonly nextobjectid: number;
  /** What belongs in each tile layer's `data`, which is left empty, in order. */
  readonly cells: string[];
}

/** `Terrain` and `Objects`, and the other layers where the map has anything for them. */
export function writeLayers(map: IsoMap, tileWidth: number): Layers {
  const { width, height, terrainTypes } = map;
  const layers: object[] = [];
  const cells: string[] = [];
  let nextobjectid = 1;

  const addLayer = (name: string, fields: object): void => {
    layers.push({ id: layers.length + 1, name, x: 0, y: 0, opacity: 1, visible: true, ...fields });
  };
  // Never compressed, since Phaser skips a compressed layer.
  const addTiles = (name: string, grid: Uint8Array, gids: number[]): void => {
    addLayer(name, { type: 'tilelayer', width, height, data: [] });
    cells.push(joinGids(grid, gids));
  };
  const addObjects = (name: string, all: object[], fields?: object): void => {
    const objects = all.map((object) => ({ id: nextobjectid++, ...object }));
    addLayer(name, { type: 'objectgroup', draworder: 'topdown', objects, ...fields });
  };

  const terrainGids = terrainTypes.map((_, terrain) => terrain + 1);
  addTiles('Terrain', map.terrain, terrainGids);
  const blocked = blockedBesideBuildings(map);
  if (blocked.includes(1)) {
    addTiles('Blocked', blocked, [0, symbolGid(terrainTypes, 'Blocked')]);
  }
  addObjects(
    'Objects',
    listMarkers(map).map((marker) => writeSymbol(marker, terrainTypes, tileWidth)),
  );
  if (map.buildings.length) addObjects('Buildings', writeBuildings(map, tileWidth));
  if (map.closedSteps) addObjects('Closed steps', writeClosedSteps(map, tileWidth / 2));
  if (map.uplift || map.relief.some((relief) => relief !== 0)) {
    addObjects('Relief', [writeRelief(map, tileWidth / 2)], { visible: false, locked: true });
  }
  return { layers, nextlayerid: layers.length + 1, nextobjectid, cells };
}

/** A building blocks its own footprint on import, so moving it in Tiled leaves nothing behind. */
function blockedBesideBuildings({ blocked, buildings, width: stride }: IsoMap): Uint8Array {
  const rest = buildings.length ? new Uint8Array(blocked) : blocked;
  for (const { x, y, width, height } of buildings) {
    for (let row = y; row < y + height; row++)
      rest.fill(0, row * stride + x, row * stride + x + width);
  }
  return rest;
}

const COMMA = 44;
const ZERO = 48;

/** The gid of each cell's value, with commas between. No gid of ours has over three digits. */
function joinGids(grid: Uint8Array, gids: readonly number[]): string {
  const text = new Uint8Array(grid.length * (`${gids.at(-1)}`.length + 1));
  let end = 0;
  for (let i = 0; i < grid.length; i++) {
    const gid = gids[grid[i]];
    if (gid > 99) text[end++] = ZERO + gid / 100;
    if (gid > 9) text[end++] = ZERO + ((gid / 10) % 10);
    text[end++] = ZERO + (gid % 10);
    text[end++] = COMMA;
  }
  return decodeText(text.subarray(0, end - 1), { maxBytes: end });
}
