import type { TextInput } from '@x/core/text';
import { readArt } from '../art/read-art';
import type { FlatLayer } from '../document/layers';
import { readMapFields } from '../map-properties';
import { isRecord } from '../own-fields';
import { type Assumptions, refuseAssumptions } from './assumptions';
import { noteSizeAssumptions } from './layers/extent';
import { stackLayers } from './layers/stack';
import { stackToMap } from './layers/stack-to-map';
import { readObjects } from './objects/read-objects';
import type { ImportTiledOptions } from './options';
import type { TiledImport, UnusedLayer } from './result';
import { cellGridOf } from './shapes/grid';
import { obstaclesOn } from './shapes/obstacles';
import { layLayerShapes } from './shapes/tile-shapes';
import { openSource, type TiledSource } from './source';
import { staggerOf } from './stagger';
import { noteTileAssumptions, type TileUse } from './tiles/meaning';

/**
 * Reads an orthogonal, isometric or staggered `.tmj` or `.tmx` map. It lists what it had to assume,
 * and what it had no use for.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { importTiled } from '@x/iso-map/tiled';
 *
 * const { map, assumptions } = importTiled(readFileSync('village.tmx'), {
 *   tilesets: (path) => readFileSync(path),
 *   mapping: { 'layer:Walls': 'blocked' },
 * });
 * console.log(map.width, assumptions.map(({ message }) => message));
 * ```
 */
export function importTiled(input: TextInput, options?: ImportTiledOptions): TiledImport {
  const source = openSource(input, options);
  const { file, budget } = source;
  const assumptions: Assumptions = new Map();

  const { stack, laid, uses } = stackLayers(source);
  for (const use of uses) noteTileAssumptions(assumptions, use, source);
  noteSizeAssumptions(assumptions, file, stack.area, laid);
  const { map: land, origin } = stackToMap(stack, source);
  const numbering = { origin, stagger: staggerOf(file) };
  const grid = cellGridOf(file, origin);
  const obstacles = obstaclesOn(land);
  for (const layer of laid) layLayerShapes(obstacles, layer, numbering, grid, budget);
  const read = readObjects({ source, grid, obstacles, assumptions }, land);
  if (source.options.strict) refuseAssumptions([...assumptions.values()]);

  const map = { ...readMapFields(file.properties, budget), ...read.map };
  return {
    map,
    ...numbering,
    properties: isRecord(map.properties) ? map.properties : {},
    objects: read.objects,
    art: readArt({ ...read, source, grid, numbering, map, laid, uses }),
    assumptions: [...assumptions.values()],
    unusedLayers: listUnusedLayers(source, uses, read.usedLayers),
    unusedObjects: read.unusedObjects,
    unusedKeys: source.mapper.unusedKeys(),
  };
}

/** An empty layer has nothing to lose, and is listed only if it was skipped. */
function listUnusedLayers(
  { layers, wanted }: TiledSource,
  uses: readonly TileUse[],
  withObjects: ReadonlySet<FlatLayer>,
): UnusedLayer[] {
  const filled = new Set(uses.map(({ layer }) => layer));
  const used = new Set(withObjects);
  for (const { layer, meaning, asGround } of uses) {
    if (meaning.terrain !== null || meaning.blocks || meaning.shapes.length || asGround)
      used.add(layer);
  }
  return layers
    .filter((layer) => !used.has(layer))
    .filter(
      (layer) => !wanted.has(layer) || filled.has(layer) || layer.objects.length || layer.image,
    )
    .map(({ name, type }) => ({ name, type }));
}
