import {
  checkInteger,
  checkNumber,
  checkObject,
  readOptions,
  refuseArgument,
} from '@x/core/internal';
import { defaultBrightness } from '../fog/brightness';
import type { TerrainType } from '../map/model';
import { parseColor } from './color';

/** A colour as `#rgb`, `#rrggbb` or, where it may be see-through, `#rrggbbaa`. */
export type Color = string;

/** The detail drawn on top of a tile, in lighter and darker shades of its colour. */
export type Pattern = 'plain' | 'grass' | 'trees' | 'rock' | 'waves' | 'paving' | 'reeds' | 'dunes';

export interface TerrainStyle {
  /** The top of a tile. */
  readonly color: Color;
  /**
   * The cliffs below it, at the edge of the map and of the fog.
   * @defaultValue Its `color`.
   */
  readonly side?: Color;
  /**
   * The detail on it.
   * @defaultValue `'plain'`
   */
  readonly pattern?: Pattern;
  /**
   * Another colour for the ground from some height up, such as snow.
   * @defaultValue None.
   */
  readonly peak?: { readonly color: Color; readonly height: number };
}

export interface BuildingStyle {
  readonly wall: Color;
  readonly roof: Color;
  /** A keep's flag, and a house's door. */
  readonly flag: Color;
}

export interface Theme {
  /** Shows beyond the map, and wherever the fog has never lifted. */
  readonly background: Color;
  /** By terrain name. A terrain that is not listed gets a colour made from its name. */
  readonly terrain: Readonly<Record<string, TerrainStyle>>;
  /** How strongly light, shadow and patterns change the ground's colours: 0 to 2. */
  readonly shading: number;
  /** The brightness of tiles that are explored but out of sight: 1 to 255. */
  readonly exploredBrightness: number;
  readonly castle: BuildingStyle;
  readonly stronghold: BuildingStyle;
  /** The map's buildings, unless `buildings` lists their kind. */
  readonly building: BuildingStyle;
  /** By kind of building. */
  readonly buildings: Readonly<Record<string, BuildingStyle>>;
  readonly chest: { readonly wood: Color; readonly metal: Color };
  readonly route: Color;
  readonly marker: Color;
  /** Around routes and markers. */
  readonly outline: Color;
  /** The camera's frame on the minimap. */
  readonly frame: Color;
}

export const defaultTheme: Theme = {
  background: '#000000',
  terrain: {
    Meadow: { color: '#84b456', side: '#94704a', pattern: 'grass' },
    Forest: { color: '#3c7f45', side: '#7a5c3e', pattern: 'trees' },
    Mountains: {
      color: '#8d8986',
      side: '#857a72',
      pattern: 'rock',
      peak: { color: '#d6e0f0', height: 3.8 },
    },
    Water: { color: '#3288bf', side: '#256a9e', pattern: 'waves' },
    Town: { color: '#c4b394', side: '#9a8a70', pattern: 'paving' },
    Road: { color: '#b08f63', side: '#8a6c48', pattern: 'paving' },
    Swamp: { color: '#5c8a6c', side: '#5c5440', pattern: 'reeds' },
    Desert: { color: '#dcc07e', side: '#c2985c', pattern: 'dunes' },
    Snow: { color: '#dde6f2', side: '#9aa6b8', pattern: 'dunes' },
    Beach: { color: '#e8d8a4', side: '#c9ad72', pattern: 'dunes' },
  },
  shading: 1,
  exploredBrightness: defaultBrightness.explored,
  castle: { wall: '#ece5d6', roof: '#3568c4', flag: '#ffcf3f' },
  stronghold: { wall: '#5d5566', roof: '#b5302f', flag: '#ff6a3d' },
  building: { wall: '#e6d5b3', roof: '#b4552f', flag: '#6b4226' },
  buildings: {},
  chest: { wood: '#9a5426', metal: '#ffd23f' },
  route: '#fff4d6',
  marker: '#f0483e',
  outline: '#2b2118',
  frame: '#ffffff',
};

const NO_STYLE = { color: undefined, side: undefined, pattern: undefined, peak: undefined };
const NO_PEAK = { color: undefined, height: undefined };

/** The default theme with some of its fields, or some of its terrains, replaced. */
export function completeTheme(changes?: Partial<Theme>): Theme {
  if (changes === undefined) return defaultTheme;
  const theme = readOptions(changes, defaultTheme, 'theme');
  checkNumber('theme.shading', theme.shading, 0, 2);
  checkInteger('theme.exploredBrightness', theme.exploredBrightness, 1, 255);
  for (const key of ['background', 'route', 'marker', 'outline', 'frame'] as const) {
    parseColor(`theme.${key}`, theme[key]);
  }
  const building = readOptions(theme.building, defaultTheme.building, 'theme.building');
  return {
    ...theme,
    terrain: { ...defaultTheme.terrain, ...readEach('theme.terrain', theme.terrain, readStyle) },
    castle: readOptions(theme.castle, defaultTheme.castle, 'theme.castle'),
    stronghold: readOptions(theme.stronghold, defaultTheme.stronghold, 'theme.stronghold'),
    building,
    buildings: readEach('theme.buildings', theme.buildings, (style, name) =>
      readOptions(style, building, name),
    ),
    chest: readOptions(theme.chest, defaultTheme.chest, 'theme.chest'),
  };
}

function readEach<Style>(
  name: string,
  styles: Readonly<Record<string, Style>>,
  read: (style: Style, name: string) => Style,
): Record<string, Style> {
  checkObject(name, styles);
  const given = Object.entries(styles).filter(([, style]) => style !== undefined);
  return Object.fromEntries(given.map(([key, style]) => [key, read(style, `${name}.${key}`)]));
}

function readStyle(style: TerrainStyle, name: string): TerrainStyle {
  const { peak } = readOptions(style, NO_STYLE, name);
  if (peak !== undefined) {
    checkNumber(`${name}.peak.height`, readOptions(peak, NO_PEAK, `${name}.peak`).height);
  }
  return style;
}

/** How a theme draws a terrain, whether or not it lists it. */
export function terrainStyle(type: TerrainType, theme?: Partial<Theme>): TerrainStyle {
  if (typeof type?.name !== 'string') refuseArgument('type', 'a row of a terrain table', type);
  const { terrain } = readOptions(theme, defaultTheme, 'theme');
  const listed = (styles: Theme['terrain']): TerrainStyle | undefined =>
    Object.hasOwn(styles, type.name) ? styles[type.name] : undefined;
  return listed(terrain) ?? listed(defaultTheme.terrain) ?? { color: colorFromName(type.name) };
}

/** 2³² over the golden ratio, the multiplier of Fibonacci hashing. */
const GOLDEN = 0x9e3779b1;
/** Each channel is from 0x50 to 0xcf, which leaves room for light and shade. */
const CHANNEL_RANGES = 0x7f7f7f;
const DARKEST_CHANNELS = 0x505050;

function colorFromName(name: string): Color {
  let hash = 0;
  for (let i = 0; i < name.length; i++) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ name.charCodeAt(i), GOLDEN);
  }
  return `#${(((hash >>> 8) & CHANNEL_RANGES) + DARKEST_CHANNELS).toString(16)}`;
}
