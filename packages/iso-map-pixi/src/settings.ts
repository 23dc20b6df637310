import {
  checkNumber,
  checkObject,
  readOptions,
  refuseArgument,
  showArgument,
} from '@x/core/internal';
import type { IsoMap } from '@x/iso-map';
import { completeTheme, type Theme } from '@x/iso-map';
import { parseColor } from '@x/iso-map/internal';
import type { Texture } from 'pixi.js';
import { createSideColors, type SideColors } from './art/sides';
import type { Art, ChoosePicture, MapLayerOptions, Picture } from './options';
import { diamondTiles, isDiamond } from './tiled/diamonds';
import { readTiled, type Tiles } from './tiled/options';
import { chestOf } from './tiled/stand-ins';
import { createFootings, type Footing } from './works/footing';

export interface Scattering {
  readonly pictures: readonly Picture[];
  readonly density: number;
  /** Whether they gather in thickets, and have their full density only there. */
  readonly isClumped?: boolean;
}

/** A layer's options, checked and filled in. */
export interface Settings {
  readonly textures: ReadonlyMap<string, Texture>;
  readonly tilesPerTexture: number;
  readonly tiles?: Tiles;
  readonly theme: Theme;
  readonly colorOf: SideColors;
  readonly footingOn: (map: IsoMap) => Footing;
  readonly scenery: ReadonlyMap<string, Scattering>;
  readonly buildings: ReadonlyMap<string, (...given: Parameters<ChoosePicture>) => Picture>;
  readonly maxClimb: number;
  readonly blocked?: readonly Picture[];
  readonly chest?: Picture;
  readonly castle?: Picture;
  readonly stronghold?: Picture;
}

export const LAYER_DEFAULTS = {
  map: undefined,
  textures: {},
  tilesPerTexture: 4,
  tiles: undefined,
  tiled: undefined,
  art: undefined,
  theme: undefined,
  sides: {},
  maxClimb: 1,
};
const NO_ART = {
  scenery: {},
  buildings: {},
  blocked: undefined,
  chest: undefined,
  castle: undefined,
  stronghold: undefined,
};

export function readSettings(options: MapLayerOptions): Settings {
  const {
    map,
    textures,
    tilesPerTexture,
    art: given,
    sides,
    maxClimb,
  } = readOptions(options, LAYER_DEFAULTS);
  const theme = completeTheme(options?.theme);
  if (!map?.terrainTypes) refuseArgument('map', 'a map', map);
  checkNumber('tilesPerTexture', tilesPerTexture, 0.01, 4096);
  if (maxClimb !== Infinity) checkNumber('maxClimb', maxClimb, 0);
  const art = readOptions<Art, typeof NO_ART>(given, NO_ART, 'art');
  const optional = (name: 'chest' | 'castle' | 'stronghold'): Picture | undefined =>
    art[name] === undefined ? undefined : readPicture(art[name], `art.${name}`);
  const squares = byTerrain(map, readEach(textures, 'textures', readTexture), 'textures');
  const tiles = readTiles(options, squares);
  return {
    textures: squares,
    tilesPerTexture,
    tiles,
    theme,
    colorOf: readSideColors(sides, theme),
    scenery: byTerrain(map, readEach(art.scenery, 'art.scenery', readScattering), 'art.scenery'),
    buildings: readEach(art.buildings, 'art.buildings', (it, name) => {
      if (typeof it === 'function')
        return (...given) => readPicture(it(...given), `the result of ${name}`);
      const picture = readPicture(it, name);
      return () => picture;
    }),
    footingOn: createFootings(squares, theme),
    maxClimb,
    blocked: art.blocked === undefined ? undefined : readPictures(art.blocked, 'art.blocked'),
    chest: optional('chest') ?? (tiles && chestOf(tiles)),
    castle: optional('castle'),
    stronghold: optional('stronghold'),
  };
}

export function readSideColors(sides: Readonly<Record<string, string>>, theme: Theme): SideColors {
  return createSideColors(readEach(sides, 'sides', readColor), theme);
}

function readTiles(
  { map, tiles, tiled, textures, tilesPerTexture, maxClimb, art }: MapLayerOptions,
  squares: ReadonlyMap<string, Texture>,
): Tiles | undefined {
  // As squares of ground, diamonds would leave their corners black.
  const diamonds = [...squares].filter(([, texture]) => isDiamond(texture)).map(([name]) => name);
  if (diamonds.length > 0 && diamonds.length < squares.size) {
    throw new RangeError(
      `textures must be all squares or all diamond tiles, but only ${diamonds.join(', ')} can be a diamond`,
    );
  }
  if (tiles === undefined && tiled === undefined && !diamonds.length) return undefined;
  const grounds = {
    tiled,
    tiles,
    textures,
    tilesPerTexture,
    maxClimb,
    'art.scenery': art?.scenery,
    'art.blocked': art?.blocked,
  };
  const [chosen, other] = Object.entries(grounds).filter(([, value]) => value !== undefined);
  if (other)
    throw new RangeError(`${other[0]} would not show, since ${chosen[0]} draws the ground`);
  if (tiled !== undefined) return readTiled(tiled, map, art);
  const pictures = readEach(
    (diamonds.length ? textures : tiles) as NonNullable<typeof tiles>,
    'tiles',
    (given, name) => [given].flat().map((it) => readPicture(it, name)),
  );
  return diamondTiles(byTerrain(map, pictures, 'tiles'), map);
}

export function readEach<Given, Read>(
  values: Readonly<Record<string, Given>>,
  name: string,
  read: (value: Given, name: string) => Read,
): Map<string, Read> {
  checkObject(name, values);
  return new Map(
    Object.entries(values).map(([key, value]) => [key, read(value, `${name}.${key}`)]),
  );
}

/** Refuses a name such as `meadow`, whose picture would never show. */
function byTerrain<Value>(
  map: IsoMap,
  values: Map<string, Value>,
  name: string,
): Map<string, Value> {
  const known = map.terrainTypes.map((type) => type.name);
  const unknown = [...values.keys()].find((key) => !known.includes(key));
  if (unknown === undefined) return values;
  const terrains = known.join(', ');
  throw new RangeError(
    `${name} names ${showArgument(unknown)}, but the map's terrains are ${terrains}`,
  );
}

function readColor(color: string, name: string): string {
  parseColor(name, color);
  return color;
}

function readTexture(texture: Texture, name: string): Texture {
  return texture?.isTexture && !texture.destroyed
    ? texture
    : refuseArgument(name, 'a loaded PixiJS texture', texture);
}

export function readPicture(given: Texture | Picture, name: string): Picture {
  if ((given as Texture)?.isTexture) return { texture: readTexture(given as Texture, name) };
  const picture = readOptions(
    given as Picture,
    { texture: undefined, anchor: undefined, span: undefined },
    name,
  );
  checkPicture(picture, name);
  return picture;
}

export function checkPicture({ texture, anchor, span }: Picture, name: string): void {
  readTexture(texture, `${name}.texture`);
  if (span !== undefined) checkNumber(`${name}.span`, span, 0);
  if (anchor === undefined) return;
  checkNumber(`${name}.anchor.x`, anchor?.x);
  checkNumber(`${name}.anchor.y`, anchor.y);
}

function readScattering(given: NonNullable<Art['scenery']>[string], name: string): Scattering {
  const { pictures, density } = readOptions(
    given,
    { pictures: undefined, density: undefined },
    name,
  );
  const read = readPictures(pictures, `${name}.pictures`);
  checkNumber(`${name}.density`, density, 0, read.length ? 1 : 0);
  return { pictures: read, density };
}

function readPictures(given: readonly (Texture | Picture)[], name: string): Picture[] {
  if (!Array.isArray(given)) refuseArgument(name, 'an array', given);
  return given.map((it, i) => readPicture(it, `${name}[${i}]`));
}
