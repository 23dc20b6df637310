import type { TerrainType } from '@x/iso-map';
import { type Pattern, type TerrainStyle, type Theme, terrainStyle } from '@x/iso-map';
import { BufferImageSource, Color, type Texture } from 'pixi.js';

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

/**
 * The looks as the ground's shader reads them, a column for each terrain:
 * row 0 has whether it is water, built, in our art and a road, row 1 the peak's colour and height, row 2 the cliff's colour.
 */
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
    looks.map(({ style }) => [...rgb(style.side ?? style.color), 1]),
  ];
  return new BufferImageSource({
    resource: new Float32Array(rows.flat(2)),
    width: looks.length,
    height: rows.length,
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });
}
