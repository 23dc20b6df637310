import type { TerrainType } from '@x/iso-map';
import { type Pattern, type TerrainStyle, type Theme, terrainStyle } from '@x/iso-map';
import { BufferImageSource, Color, type Texture } from 'pixi.js';
import { SOURCE_OPTIONS } from '../gpu/source';

/** A theme's pattern, or the beaten earth of a road. */
export type Material = Pattern | 'track';

/** How a terrain is drawn. */
export interface Look {
  readonly name: string;
  readonly style: TerrainStyle;
  readonly material: Material;
  /** The game's own, in place of the material. */
  readonly texture?: Texture;
}

export function readLooks(
  types: readonly TerrainType[],
  textures: ReadonlyMap<string, Texture>,
  theme: Theme,
): Look[] {
  return types.map((type) => {
    const { name } = type;
    const style = terrainStyle(type, theme);
    const isTrack = name === 'Road' && style.pattern === 'paving';
    const material = isTrack ? 'track' : (style.pattern ?? 'plain');
    return { name, style, material, texture: textures.get(name) };
  });
}

/** Stands for no peak. */
const UNREACHED = 1e6;

/** Our materials that have more detail than their texture holds. */
const DRESSED: readonly Material[] = ['grass', 'trees', 'rock', 'paving', 'reeds'];

/** Reads the table of `createLookTable`, which has a column for each terrain. A flag is 0 or 1. */
export const READ_LOOKS = /* glsl */ `
uniform sampler2D uLooks;
const int ${DRESSED.map((it, i) => `${it.toUpperCase()} = ${i}`).join(', ')};

struct Look { float isWater; float isBuilt; float isOurs; float isRoad; };
struct Peak { vec3 color; float height; };

Look lookOf(int terrain) {
  vec4 flags = texelFetch(uLooks, ivec2(terrain, 0), 0);
  return Look(flags.r, flags.g, flags.b, flags.a);
}

Peak peakOf(int terrain) {
  vec4 texel = texelFetch(uLooks, ivec2(terrain, 1), 0);
  return Peak(texel.rgb, texel.a);
}

// One of the constants above, or -1.
int dressOf(int terrain) {
  return int(texelFetch(uLooks, ivec2(terrain, 2), 0).a);
}

vec3 sideOf(int terrain) {
  return texelFetch(uLooks, ivec2(terrain, 2), 0).rgb;
}`;

export function createLookTable(looks: readonly Look[]): BufferImageSource {
  const rgb = (color: string): number[] => new Color(color).toRgbArray();
  const rows = [
    looks.map(({ material, texture }) => [
      +(material === 'waves'),
      +(material === 'track' || material === 'paving'),
      +!texture,
      +(material === 'track'),
    ]),
    looks.map(({ style: { peak }, texture }) =>
      peak && !texture ? [...rgb(peak.color), peak.height] : [0, 0, 0, UNREACHED],
    ),
    looks.map(({ style, material, texture }) => [
      ...rgb(style.side ?? style.color),
      texture ? -1 : DRESSED.indexOf(material),
    ]),
  ];
  return new BufferImageSource({
    ...SOURCE_OPTIONS,
    format: 'rgba32float',
    resource: new Float32Array(rows.flat(2)),
    width: looks.length,
    height: rows.length,
    scaleMode: 'nearest',
  });
}
