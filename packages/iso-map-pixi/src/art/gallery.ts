import type { Building, MapSize } from '@x/iso-map';
import { DEFAULT_SIDE } from '@x/iso-map/internal';
import type { Look } from '../ground/looks';
import type { Picture } from '../options';
import type { Scattering, Settings } from '../settings';
import { FORTRESS_SIDE, paintChest, paintFortress, paintHouse, paintTower } from './buildings';
import { type Crags, paintBoulders, paintCrags } from './crags';
import { lit } from './easel';
import { paintGateSpan, paintPier } from './gates';
import { STONE } from './masonry';
import { SCENERY } from './scatter';
import { paintWall, type WallShape } from './walls';

/** The picture of each thing on a map: the game's, or else ours, painted when first needed. */
export interface Gallery {
  readonly scenery: (look: Look) => Scattering | undefined;
  readonly hasCrags: (look: Look) => boolean;
  readonly crags: (look: Look) => Crags;
  /** For a blocked tile with nothing built on it. */
  readonly obstacles: () => readonly Picture[];
  /** The game's own pictures of buildings, by kind. The next four are ours. */
  readonly own: Settings['buildings'];
  readonly building: (building: Building, isTower: boolean) => Picture;
  readonly wall: (building: Building, shape: WallShape) => Picture;
  readonly pier: (gate: Building, size: MapSize) => Picture;
  readonly gateSpan: (gate: Building, isAlongX: boolean, opening: number) => Picture;
  readonly landmark: (kind: 'castle' | 'stronghold', side: number, owner?: string) => Picture;
  readonly chest: () => Picture;
  readonly destroy: () => void;
}

/** A larger footprint gets the picture of a smaller one of its shape, enlarged. */
const MAX_PAINTED_SIDE = 12;
/** A portcullis rises in this many pictures. */
const GATE_STEPS = 4;
const BOULDER = '#9a9388';

export function createGallery(settings: Settings): Gallery {
  const { theme } = settings;
  const painted = new Map<string, Picture>();
  const ranges = new Map<string, Crags>();
  function once(key: string, paint: () => Picture, scale = 1): Picture {
    const picture = painted.get(key) ?? paint();
    painted.set(key, picture);
    return scale === 1 ? picture : { ...picture, span: scale * (picture.span ?? 1) };
  }
  function sized(
    key: string,
    { width, height }: MapSize,
    paint: (size: MapSize) => Picture,
  ): Picture {
    const scale = Math.max(width / MAX_PAINTED_SIDE, height / MAX_PAINTED_SIDE, 1);
    const shrink = (side: number): number => Math.max(side / scale, Math.min(side, 1));
    const size = { width: shrink(width), height: shrink(height) };
    return once(`${key} ${size.width} ${size.height}`, () => paint(size), scale);
  }
  const liveryOf = ({ side = DEFAULT_SIDE }: Building): string => settings.colorOf(side);
  const stoneOf = ({ kind }: Building): string =>
    Object.hasOwn(theme.buildings, kind) ? theme.buildings[kind].wall : STONE;
  return {
    scenery({ name, style, material, texture }) {
      const ours = texture ? undefined : SCENERY[material];
      if (!ours || settings.scenery.has(name)) return settings.scenery.get(name);
      const pictures = ours.kinds.map(([paint, light], i) =>
        once(`${material} ${style.color} ${i}`, () => paint(lit(style.color, light), i)),
      );
      return { pictures, density: ours.density, isClumped: ours.isClumped };
    },
    hasCrags: ({ name, material, texture }) =>
      material === 'rock' && !texture && !settings.scenery.has(name),
    crags({ name, style }) {
      const crags = ranges.get(name) ?? paintCrags(style);
      ranges.set(name, crags);
      return crags;
    },
    obstacles: () =>
      settings.blocked ?? [0, 1].map((i) => once(`boulders ${i}`, () => paintBoulders(BOULDER, i))),
    own: settings.buildings,
    building(building, isTower) {
      const { kind } = building;
      const livery = liveryOf(building);
      const usual = isTower ? { ...theme.building, roof: livery } : theme.building;
      const style = Object.hasOwn(theme.buildings, kind) ? theme.buildings[kind] : usual;
      const paint = isTower ? paintTower : paintHouse;
      const key = `${isTower} ${style.wall} ${style.roof} ${style.flag} ${livery}`;
      return sized(key, building, (size) => paint(size, style, livery));
    },
    wall(building, shape) {
      const { form, joins } = shape;
      const [stone, livery] = [stoneOf(building), liveryOf(building)];
      const isPlain = form === 'run' || form === 'mass';
      const key = `${form} ${form === 'bastion' || joins} ${stone} ${isPlain || livery}`;
      return once(key, () => paintWall(shape, stone, livery));
    },
    pier(gate, size) {
      const [stone, livery] = [stoneOf(gate), liveryOf(gate)];
      return sized(`pier ${stone} ${livery}`, size, (it) => paintPier(it, stone, livery));
    },
    gateSpan(gate, isAlongX, opening) {
      const [stone, lift] = [stoneOf(gate), Math.round(opening * GATE_STEPS) / GATE_STEPS];
      const key = `span ${isAlongX} ${lift} ${stone}`;
      return sized(key, gate, (size) => paintGateSpan(size, isAlongX, lift, stone));
    },
    landmark(kind, side, owner) {
      const roof = owner === undefined ? theme[kind].roof : settings.colorOf(owner);
      const paint = (): Picture => paintFortress({ ...theme[kind], roof });
      return settings[kind] ?? once(`${kind} ${roof}`, paint, side / FORTRESS_SIDE);
    },
    chest: () => settings.chest ?? once('chest', () => paintChest(theme.chest)),
    destroy() {
      for (const { texture } of painted.values()) texture.destroy(true);
      for (const { low } of ranges.values()) low[0].texture.destroy(true);
      painted.clear();
      ranges.clear();
    },
  };
}
