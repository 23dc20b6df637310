import { type Pixel, parseColor } from '../../theme/color';
import type { BuildingStyle, Theme } from '../../theme/theme';
import type { Material } from './solids';

export type Materials = Readonly<Record<Exclude<Material, 'shadow'>, Pixel>>;

/** The colours of all that stands on a map. */
export interface ThemeMaterials {
  readonly castle: Materials;
  readonly stronghold: Materials;
  readonly chest: Materials;
  readonly building: (kind: string) => Materials;
}

export function readMaterials(theme: Theme): ThemeMaterials {
  const read = (name: string, { wall, roof, flag }: BuildingStyle): Materials => ({
    wall: parseColor(`theme.${name}.wall`, wall),
    roof: parseColor(`theme.${name}.roof`, roof),
    trim: parseColor(`theme.${name}.flag`, flag),
  });
  const wood = parseColor('theme.chest.wood', theme.chest.wood);
  const usual = read('building', theme.building);
  const byKind = new Map<string, Materials>();
  for (const [kind, style] of Object.entries(theme.buildings)) {
    byKind.set(kind, read(`buildings.${kind}`, style));
  }
  return {
    castle: read('castle', theme.castle),
    stronghold: read('stronghold', theme.stronghold),
    chest: { wall: wood, roof: wood, trim: parseColor('theme.chest.metal', theme.chest.metal) },
    building: (kind) => byKind.get(kind) ?? usual,
  };
}
