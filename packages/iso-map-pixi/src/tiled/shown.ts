import type { IsoMap, Tile } from '@x/iso-map';
import { castlesOf } from '@x/iso-map/internal';
import type { ArtObject, TiledArt } from '@x/iso-map/tiled';

// A designer's object may be the picture of a chest or the like. It then stands in for ours, for as
// long as the map has that thing.

/** Another kind of building on the same spot is another thing. */
export function keyOf(kind: string, thing: Tile & { building?: string; kind?: string }): string {
  const own = kind === 'building' ? (thing.building ?? thing.kind) : '';
  return `${kind} ${thing.x} ${thing.y} ${own}`;
}

/** The visible objects that show something, by its key. */
export function listPictured({ layers }: TiledArt): Map<string, ArtObject> {
  const objects = layers.flatMap((layer) =>
    layer.visible && layer.type === 'objectgroup' ? layer.objects : [],
  );
  return new Map(objects.flatMap((it) => (it.shows ? [[keyOf(it.shows.kind, it.shows), it]] : [])));
}

/** Those whose thing is no longer on the map. */
export function listGone(pictured: ReadonlyMap<string, ArtObject>, map: IsoMap): Set<ArtObject> {
  const gone = new Map(pictured);
  const { chests: chest, strongholds: stronghold, buildings: building } = map;
  const things = { castle: castlesOf(map), chest, stronghold, building };
  for (const [kind, all] of gone.size ? Object.entries(things) : []) {
    for (const thing of all) gone.delete(keyOf(kind, thing));
  }
  return new Set(gone.values());
}
