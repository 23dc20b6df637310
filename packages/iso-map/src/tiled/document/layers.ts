import type { Layer } from './model';
import { saysSolid } from './properties';

/** A group's name is copied into each of its layers, so a very long one is cut. */
const MAX_PREFIX = 256;

/** Such as `collision`, `Collisions` or `Collision Layer 2`. */
const COLLISION_NAME = /^collisions?[ _-]?(layer)?[ _-]?\d*$/i;

/** A layer that is no group, with what it inherits from its groups. */
export interface FlatLayer extends Layer {
  /** Whether its name or a property says that what is in it cannot be crossed. */
  readonly isCollision: boolean;
  /** The part of `offsety` that comes from offsets that only go upwards. */
  readonly rise: number;
  /** Red, green, blue and alpha, from 0 to 1. The alpha includes its opacity. */
  readonly tint: readonly number[];
}

/** From the bottom up. */
export function flattenLayers(layers: readonly Layer[]): FlatLayer[] {
  const flat = flatten(layers);
  const [floor, above] = flat.filter(({ type }) => type === 'tilelayer');
  // A solid layer under all the others is what they stand on, and no wall.
  const isFirmFloor = above && saysSolid(floor.properties) && !COLLISION_NAME.test(floor.name);
  return flat.map((layer) =>
    layer === floor && isFirmFloor ? { ...layer, isCollision: false } : layer,
  );
}

function flatten(layers: readonly Layer[], group?: FlatLayer): FlatLayer[] {
  return layers.flatMap((own) => {
    const isCollision =
      saysSolid(own.properties) ?? (COLLISION_NAME.test(own.name.trim()) || !!group?.isCollision);
    const rise = own.offsetx === 0 ? Math.min(own.offsety, 0) : 0;
    const alone = { ...own, isCollision, rise, tint: tintOf(own) };
    const layer = group ? inherit(alone, group) : alone;
    return layer.type === 'group' ? flatten(layer.layers, layer) : [layer];
  });
}

function inherit(layer: FlatLayer, group: FlatLayer): FlatLayer {
  return {
    ...layer,
    name: `${group.name.slice(0, MAX_PREFIX)}/${layer.name}`,
    visible: group.visible && layer.visible,
    offsetx: group.offsetx + layer.offsetx,
    offsety: group.offsety + layer.offsety,
    rise: group.rise + layer.rise,
    tint: layer.tint.map((value, channel) => value * group.tint[channel]),
  };
}

/** Tiled writes a colour as `#rrggbb` or `#aarrggbb`. */
function tintOf({ tintcolor, opacity }: Layer): number[] {
  const digits = /^#?([\da-f]{6}|[\da-f]{8})$/i.exec(tintcolor)?.[1] ?? '';
  const argb = Number.parseInt(digits.padStart(8, 'f'), 16);
  const [red, green, blue, alpha] = [16, 8, 0, 24].map((shift) => ((argb >>> shift) & 0xff) / 0xff);
  return [red, green, blue, alpha * opacity];
}
