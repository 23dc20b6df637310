import type { Building } from '../../map/model';
import { type Pixel, parseColor, shade } from '../../theme/color';
import type { BuildingStyle, Theme } from '../../theme/theme';
import { isPlain } from './blocks';
import type { Material } from './solids';

export type Materials = Readonly<Record<Exclude<Material, 'shadow'>, Pixel>>;

/** The colours of all that stands on a map. */
export interface ThemeMaterials {
  readonly castle: Materials;
  readonly stronghold: Materials;
  readonly chest: Materials;
  /** Of a tile that is only blocked. */
  readonly block: Materials;
  readonly building: (building: Building) => Materials;
}

/** Plain blocks are darker than a house's walls, and gates have the colour of its door. */
const STONE_LIGHT = -0.45;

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
  const stone = shade(usual.wall, STONE_LIGHT);
  const block = { wall: stone, roof: stone, trim: stone };
  const gate = { wall: usual.trim, roof: usual.trim, trim: usual.trim };
  const plainOf = ({ kind, openTo }: Building): Materials =>
    kind === 'wall' && !openTo ? block : gate;
  return {
    castle: read('castle', theme.castle),
    stronghold: read('stronghold', theme.stronghold),
    chest: { wall: wood, roof: wood, trim: parseColor('theme.chest.metal', theme.chest.metal) },
    block,
    building: (it) => byKind.get(it.kind) ?? (isPlain(it) ? plainOf(it) : usual),
  };
}
