import { createImage, type Image } from '@x/core';
import { DEFAULT_GOLD, DEFAULT_STRONGHOLD_SIZE } from '../../map/defaults';
import type { TerrainType, TileRect } from '../../map/model';
import { parseColor } from '../../theme/color';
import { type Theme, terrainStyle } from '../../theme/theme';
import { writeProperty } from '../document/properties';
import { blockedFigure, buildingFigure, chestFigure, drawFigure, drawGround } from './figures';

export const TILESET_NAME = 'iso-map';

/** The tiles that follow the terrains. */
const SYMBOLS = ['Blocked', 'Castle', 'Chest', 'Stronghold'] as const;
export type SymbolName = (typeof SYMBOLS)[number];

/** With these, the image of the largest table fits a texture of 4096 pixels a side. */
const MAX_COLUMNS = 12;
/** Keeps a tile's neighbours out of its edges when an engine scales it. */
const SPACING = 2;

export function symbolGid(types: readonly TerrainType[], name: SymbolName): number {
  return types.length + SYMBOLS.indexOf(name) + 1;
}

/** An embedded tileset, since Phaser reads no other kind, and its image. */
export function createTileset(
  types: readonly TerrainType[],
  theme: Theme,
  width: number,
  imageName: string,
): { tileset: object; image: Image } {
  const height = width / 2;
  const count = types.length + SYMBOLS.length;
  const columns = Math.min(count, MAX_COLUMNS);
  const rows = Math.ceil(count / columns);
  const [stepX, stepY] = [width + SPACING, height + SPACING];
  const image = createImage(columns * stepX - SPACING, rows * stepY - SPACING);
  const cell = (id: number): TileRect => {
    return { x: (id % columns) * stepX, y: Math.floor(id / columns) * stepY, width, height };
  };
  for (const [id, type] of types.entries()) {
    const { color } = terrainStyle(type, theme);
    drawGround(image, parseColor(`theme.terrain.${type.name}.color`, color), cell(id));
  }
  const figures = {
    Blocked: blockedFigure(theme),
    Castle: buildingFigure('castle', theme.castle),
    Chest: chestFigure(theme),
    Stronghold: buildingFigure('stronghold', theme.stronghold),
  };
  for (const name of SYMBOLS) drawFigure(image, figures[name], cell(symbolGid(types, name) - 1));

  const tileset = {
    firstgid: 1,
    name: TILESET_NAME,
    image: imageName,
    imagewidth: image.width,
    imageheight: image.height,
    tilewidth: width,
    tileheight: height,
    tilecount: columns * rows,
    columns,
    margin: 0,
    spacing: SPACING,
    grid: { orientation: 'isometric', width, height },
    tiles: describeTiles(types).map((tile, id) => ({ id, ...tile })),
  };
  return { tileset, image };
}

/** A terrain's index is what is read back, since two terrains may share a name. */
function describeTiles(types: readonly TerrainType[]): object[] {
  // An object that is stamped in Tiled inherits its tile's class and properties.
  const properties = {
    Blocked: [writeProperty('blocked', true)],
    Castle: undefined,
    Chest: [writeProperty('gold', DEFAULT_GOLD)],
    Stronghold: [writeProperty('size', DEFAULT_STRONGHOLD_SIZE)],
  };
  return [
    ...types.map(({ name }, terrain) => ({
      type: name.slice(0, 256).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD'),
      properties: [writeProperty('terrain', terrain)],
    })),
    ...SYMBOLS.map((type) => ({ type, properties: properties[type] })),
  ];
}
