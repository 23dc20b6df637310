import type { FlatLayer } from '../../document/layers';
import { flagProperty, quote, saysSolid } from '../../document/properties';
import { CLOSED_STEPS_CLASS } from '../../export/fences';
import { type Assumptions, assume } from '../assumptions';
import { layShape, type Obstacles } from '../shapes/cover';
import type { TiledGrid } from '../shapes/grid';
import { layImageShapes } from '../shapes/tile-shapes';
import type { TiledSource } from '../source';
import { collisionShapes, noteCollisionLayer } from '../tiles/meaning';
import { OBSTACLE_NAMES } from '../tiles/terrain-names';
import type { Placement } from './position';
import type { ResolvedObject } from './resolve-object';

export interface SolidGround {
  readonly source: TiledSource;
  readonly grid: TiledGrid;
  readonly obstacles: Obstacles;
  readonly assumptions: Assumptions;
}

/** Lays an object if the mapping, its tile's shapes, its class, a property or its layer makes it solid. */
export function layIfSolid(
  { source, grid, obstacles, assumptions }: SolidGround,
  object: ResolvedObject,
  { outline, imagePlace }: Placement,
  layer: FlatLayer,
): boolean {
  const { className, image, properties } = object;
  const key = `layer:${layer.name}`;
  const isFence = className.toLowerCase() === CLOSED_STEPS_CLASS.toLowerCase();
  const stated = source.mapper.ruleOnKeys([className, key]).blocked ?? (isFence || undefined);
  const says = saysSolid(properties);
  if ((stated ?? says) === false) return false;

  const isOpen = image && (stated ?? source.mapper.peek(image.tile).blocked) === false;
  const shapes = image && !isOpen ? collisionShapes(image, source) : [];
  if (image && imagePlace && shapes.length) {
    layImageShapes(obstacles, image, shapes, imagePlace, grid, source.budget);
    return true;
  }
  if (!stated) {
    const note = (message: string, key: string): void =>
      assume(assumptions, { kind: 'collision', message, key, layer: layer.name }, 1);
    if (layer.isCollision) noteCollisionLayer(assumptions, layer.name, 1);
    else if (says) note(`the solid objects of the layer ${quote(layer.name)} block`, key);
    else if (!OBSTACLE_NAMES.includes(className.toLowerCase())) return false;
    else note(`the objects of the class ${quote(className)} block`, className);
  }
  if (isFence && !object.polyline) {
    layShape(obstacles, [...outline, outline[0]], strokeOf(object), source.budget);
  } else layShape(obstacles, outline, object.polyline ? strokeOf(object) : 'filled', source.budget);
  return true;
}

function strokeOf({ properties }: ResolvedObject): 'line' | 'one-way' {
  return flagProperty(properties, 'oneWay') ? 'one-way' : 'line';
}
