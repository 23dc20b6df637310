import type { IsoMap } from '../../../map/model';
import { withUplift } from '../../../map/relief';
import { ADDED_LAYER } from '../../add/addition';
import type { FlatLayer } from '../../document/layers';
import type { MapObject } from '../../document/object-model';
import { quote } from '../../document/properties';
import { findPits } from '../../pits';
import { finishRelief, RELIEF_CLASS, type ReliefGrids, readRelief } from '../../relief';
import { assume } from '../assumptions';
import type { TiledObject, UnusedObject } from '../result';
import type { MapObstacles } from '../shapes/obstacles';
import { noteMissingTileset } from '../tiles/meaning';
import { describeObject } from './describe';
import { addFeature, type Features, type Standing } from './features';
import { placeObject } from './position';
import { createResolver, type ResolvedObject } from './resolve-object';
import { layIfSolid, type SolidGround } from './solid';

/** An object that is a tile's image. */
export interface ImageObject {
  readonly object: ResolvedObject;
  /** The chest or the like that it is on the map. */
  readonly shows?: Standing;
}

interface ObjectsRead {
  readonly map: IsoMap;
  readonly objects: TiledObject[];
  readonly images: Map<FlatLayer, ImageObject[]>;
  /** What the designer put on the map, and Tiled shows no picture of. */
  readonly marked: Standing[];
  readonly unusedObjects: UnusedObject[];
  /** The object layers that gave the map something. */
  readonly usedLayers: Set<FlatLayer>;
}

/** The land with what the object layers put on it. Its grids are written. */
export function readObjects(
  ground: SolidGround & { readonly obstacles: MapObstacles },
  land: IsoMap,
): ObjectsRead {
  const { source, grid, obstacles, assumptions } = ground;
  const resolve = createResolver(source);
  const features: Features = {
    map: land,
    budget: source.budget,
    assumptions,
    chests: new Map(),
    strongholds: [],
    starts: [],
    buildings: [],
  };
  const relief: ReliefGrids = {};
  const objects: TiledObject[] = [];
  const images = new Map<FlatLayer, ImageObject[]>();
  const marked: Standing[] = [];
  const isExport = source.file.properties.isoMapVersion !== undefined;

  /** Says why not, if it gives the map nothing. */
  function addObject(object: ResolvedObject, layer: FlatLayer): UnusedObject['reason'] | undefined {
    if (object.className === RELIEF_CLASS) {
      const [[x, y]] = placeObject(grid, object, [0, 0]).outline;
      const corner = { x: Math.round(x), y: Math.round(y) };
      readRelief(object.properties, corner, land, relief, object.path);
      return undefined;
    }
    const placement = placeObject(grid, object, source.shiftOf(layer));
    objects.push(describeObject(object, placement, layer));
    if (object.isPartial) return 'missing-template';
    const added = addFeature(features, object, placement);
    const shows = typeof added === 'object' ? added : undefined;
    if (object.image) {
      noteMissingTileset(assumptions, object.image, 1);
      if (!images.get(layer)?.push({ object, shows })) images.set(layer, [{ object, shows }]);
    }
    const isPictured = object.image && object.visible && layer.visible;
    if (shows && !isPictured && !isExport && layer.name !== ADDED_LAYER) marked.push(shows);
    if (typeof added === 'object') return undefined;
    const hits = obstacles.hits();
    if (added !== 'unknown-class' || !layIfSolid(ground, object, placement, layer)) return added;
    return obstacles.hits() > hits ? undefined : 'off-map';
  }

  function readObject(own: MapObject, layer: FlatLayer): UnusedObject | undefined {
    const object = source.wanted.has(layer)
      ? resolve(own, `layer ${quote(layer.name)}, object ${own.id}`)
      : undefined;
    const reason = object ? addObject(object, layer) : 'skipped-layer';
    const { name, className } = object ?? { name: own.name, className: own.class || own.type };
    return reason && { id: own.id, name, className, layer: layer.name, reason };
  }

  const unusedObjects: UnusedObject[] = [];
  const usedLayers = new Set<FlatLayer>();
  for (const layer of source.layers) {
    for (const object of layer.objects) {
      const note = readObject(object, layer);
      if (note) unusedObjects.push(note);
      else usedLayers.add(layer);
    }
  }
  if (isExport && source.file.tiledversion !== undefined && !relief.terrain) {
    const { terrain, count } = findPits(relief.levels ? withUplift(land, relief.levels) : land);
    const message = 'pits below the sea are higher ground that was painted over';
    assume(assumptions, { kind: 'painted-over', message }, count);
    relief.terrain = terrain;
  }
  const { castle, starts, chests, strongholds, buildings } = features;
  const map = {
    ...obstacles.finish(finishRelief(land, relief)),
    ...(castle && { castle }),
    ...(starts.length > 0 && { starts }),
    chests: [...chests.values()],
    strongholds,
    buildings,
  };
  return { map, objects, images, marked, unusedObjects, usedLayers };
}
