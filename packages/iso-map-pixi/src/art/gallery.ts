import type { Building } from '@x/iso-map';
import type { Look, Material } from '../ground/looks';
import type { Picture } from '../options';
import type { Scattering, Settings } from '../settings';
import { FORTRESS_SIDE, paintChest, paintFortress, paintHouse, paintTower } from './buildings';
import { lit } from './easel';
import { paintBush, paintFir, paintOak, paintReeds, paintRocks } from './nature';

/** The picture of each thing on a map: the game's, or else ours, painted when first needed. */
export interface Gallery {
  readonly scenery: (look: Look) => Scattering | undefined;
  readonly building: (building: Building) => Picture;
  readonly landmark: (kind: 'castle' | 'stronghold', side: number, owner?: string) => Picture;
  readonly chest: () => Picture;
  readonly destroy: () => void;
}

/** What grows on a material: how densely, and each picture's painter and its light against the ground. */
const SCENERY: Partial<Record<Material, { density: number; kinds: [typeof paintFir, number][] }>> =
  {
    trees: {
      density: 0.8,
      kinds: [
        [paintFir, 0.92],
        [paintFir, 1.05],
        [paintOak, 1.45],
        [paintOak, 1.7],
      ],
    },
    grass: {
      density: 0.018,
      kinds: [
        [paintBush, 0.78],
        [paintBush, 0.9],
      ],
    },
    rock: {
      density: 0.07,
      kinds: [
        [paintRocks, 1.05],
        [paintRocks, 0.95],
      ],
    },
    reeds: { density: 0.25, kinds: [[paintReeds, 1.15]] },
    dunes: { density: 0.008, kinds: [[paintRocks, 0.85]] },
  };

/** A larger footprint gets the picture of a smaller one of its shape, enlarged. */
const MAX_PAINTED_SIDE = 12;

export function createGallery(settings: Settings): Gallery {
  const { theme } = settings;
  const painted = new Map<string, Picture>();
  function once(key: string, paint: () => Picture, scale = 1): Picture {
    const picture = painted.get(key) ?? paint();
    painted.set(key, picture);
    return scale === 1 ? picture : { ...picture, span: scale * (picture.span ?? 1) };
  }
  return {
    scenery({ name, style, material, texture }) {
      const ours = texture ? undefined : SCENERY[material];
      if (!ours || settings.scenery.has(name)) return settings.scenery.get(name);
      const pictures = ours.kinds.map(([paint, light], i) =>
        once(`${material} ${style.color} ${i}`, () => paint(lit(style.color, light), i)),
      );
      return { pictures, density: ours.density };
    },
    building({ kind, width, height }) {
      const own = settings.buildings.get(kind);
      if (own) return own;
      const style = Object.hasOwn(theme.buildings, kind) ? theme.buildings[kind] : theme.building;
      const isTower = /tower/i.test(kind);
      const scale = Math.max(width / MAX_PAINTED_SIDE, height / MAX_PAINTED_SIDE, 1);
      const size = { width: Math.max(width / scale, 1), height: Math.max(height / scale, 1) };
      const key = `${isTower} ${style.wall} ${style.roof} ${style.flag} ${size.width} ${size.height}`;
      return once(key, () => (isTower ? paintTower : paintHouse)(size, style), scale);
    },
    landmark(kind, side, owner) {
      const roof = owner === undefined ? theme[kind].roof : settings.colorOf(owner);
      const paint = (): Picture => paintFortress({ ...theme[kind], roof });
      return settings[kind] ?? once(`${kind} ${roof}`, paint, side / FORTRESS_SIDE);
    },
    chest: () => settings.chest ?? once('chest', () => paintChest(theme.chest)),
    destroy() {
      for (const { texture } of painted.values()) texture.destroy(true);
      painted.clear();
    },
  };
}
