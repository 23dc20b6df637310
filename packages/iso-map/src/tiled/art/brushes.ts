import { spend } from '../document/budget';
import type { TiledSource } from '../import/source';
import { ownTerrain, type TileUse } from '../import/tiles/meaning';
import { groundTerrain } from '../import/tiles/terrain-names';
import type { FoundTile } from '../import/tiles/tilesets';
import { GID_MASK } from '../layer-data/gids';
import type { ArtBrush } from './model';

/** The tiles that stand for terrain, in use or not, in the map's embedded and supplied tilesets. */
export function listBrushes(
  source: TiledSource,
  uses: readonly TileUse[],
): { found: FoundTile; brush: ArtBrush }[] {
  const { file, mapper, types } = source;
  const inUse = new Map(uses.map(({ found, meaning }) => [found.tile.gid, meaning]));
  const gids = new Set(inUse.keys());
  for (const entry of file.tilesets) {
    const { tiles = [], wangsets = [] } = source.spareTileset(entry) ?? {};
    const ids = [
      ...tiles.map(({ id }) => id),
      ...wangsets.flatMap(({ wangtiles }) => wangtiles.map(({ tileid }) => tileid)),
    ];
    spend(source.budget, 'values', ids.length);
    for (const id of ids) gids.add(entry.firstgid + id);
  }
  const sets = new Map<string, number>();

  return [...gids].flatMap((gid) => {
    if (gid > GID_MASK) return [];
    const found = source.findTile(file.tilesets, gid, '');
    const probability = found.description?.probability ?? 1;
    const brushes = found.sets.map(({ set, marks }): ArtBrush => {
      const key = `${found.entry.firstgid} ${set}`;
      if (!sets.has(key)) sets.set(key, sets.size);
      const terrains = marks.map((name) => (name === undefined ? -1 : terrainOfName(name, source)));
      return { gid, set: sets.get(key) as number, marks: terrains, probability };
    });
    if (!brushes.length) {
      const own = ownTerrain(found.tile, types);
      const said =
        mapper.peek(found.tile).terrain ?? (typeof own === 'object' ? own.terrain : null);
      const terrain = inUse.has(gid) ? inUse.get(gid)?.terrain : said;
      const isPlain = typeof terrain === 'number' && !inUse.get(gid)?.blocks;
      if (isPlain) brushes.push({ gid, set: -1, marks: Array(8).fill(terrain), probability });
    }
    return brushes.map((brush) => ({ found, brush }));
  });
}

/** A name that is not understood is plain ground, as it is in the import. */
function terrainOfName(name: string, { meaningOfName, types }: TiledSource): number {
  const terrain = meaningOfName(name);
  return typeof terrain === 'number' ? terrain : groundTerrain(types);
}
