import { refuseArgument } from '@x/core/internal';
import { expectFog, expectFogOfSize } from './arguments';
import { uniteChunks } from './chunks';
import type { Fog, FogChunks } from './model';

/** What allies know together: each tile in the brightest state that it has in any of the fogs. */
export function uniteFogs(fogs: readonly Fog[]): Fog {
  if (!Array.isArray(fogs)) refuseArgument('fogs', 'an array', fogs);
  if (!fogs.length) throw new RangeError('fogs must be an array of at least one fog');
  expectFog(fogs[0], 'fogs[0]');
  return fogs.reduce((union, fog, i) => {
    expectFogOfSize(union, fog, `fogs[${i}]`);
    const exploredChunks = uniteLayers(union.exploredChunks, fog.exploredChunks);
    const visibleChunks = uniteLayers(union.visibleChunks, fog.visibleChunks);
    const isSame = exploredChunks === union.exploredChunks && visibleChunks === union.visibleChunks;
    return isSame ? union : { width: fog.width, height: fog.height, exploredChunks, visibleChunks };
  });
}

function uniteLayers(layer: FogChunks, other: FogChunks): FogChunks {
  return mapOrKeep(layer, (band, i) => mapOrKeep(band, (it, j) => uniteChunks(it, other[i][j])));
}

/** As `map`, but gives the list itself if no item changes. */
function mapOrKeep<Item>(
  list: readonly Item[],
  change: (item: Item, index: number) => Item,
): readonly Item[] {
  const mapped = list.map(change);
  return mapped.every((item, index) => item === list[index]) ? list : mapped;
}
