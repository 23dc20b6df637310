import type { FlatLayer } from '../../document/layers';
import type { TiledObject } from '../result';
import type { Pair } from '../shapes/grid';
import type { Placement } from './position';
import type { ResolvedObject } from './resolve-object';

const SHAPES = ['text', 'polygon', 'polyline', 'point', 'ellipse', 'capsule'] as const;

export function describeObject(
  object: ResolvedObject,
  { tile, foot, outline }: Placement,
  layer: FlatLayer,
): TiledObject {
  // A map's positions count from a tile's center, and Tiled's from its corner.
  const toPosition = ([x, y]: Pair): TiledObject['position'] => ({ x: x - 0.5, y: y - 0.5 });
  const text = (object.text as { text?: unknown } | null | undefined)?.text;
  return {
    id: object.id,
    class: object.className,
    name: object.name,
    layer: layer.name,
    visible: object.visible && layer.visible,
    x: tile.x + 0, // never -0
    y: tile.y + 0,
    position: toPosition(foot),
    shape: object.image ? 'tile' : (SHAPES.find((shape) => object[shape]) ?? 'rectangle'),
    outline: outline.map(toPosition),
    ...(typeof text === 'string' && { text }),
    properties: object.properties,
  };
}
