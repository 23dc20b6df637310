import { type IsoMap, RELIEF_STEPS } from '../map/model';
import { reliefAt } from '../map/relief';

// An export before version 3 does not record the terrain that its relief was measured from. Where a
// designer has painted over mountains, their relief now counts from a lower base, and is a pit.

/** In steps: the relief of two neighbours on one slope differs by less. */
const SLOPE = 1.25 * RELIEF_STEPS;

/**
 * The terrain as it was before such paint, and the count of tiles that differ. A patch that reaches
 * below the sea had a terrain that is beside it, if with that it meets its surroundings twice as well.
 */
export function findPits(land: IsoMap): { terrain: Uint8Array; count: number } {
  const { width, terrainTypes: types } = land;
  const terrain = land.terrain.slice();
  const bases = types.map(({ height }) => height * RELIEF_STEPS);
  const sea = Math.min(...bases, 0);
  const baseAt = (at: number): number => bases[land.terrain[at]];
  const heightAt = (at: number): number => baseAt(at) + reliefAt(land, at);
  const around = (at: number): number[] =>
    [at - width, at + width, at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1].filter(
      (next) => next >= 0 && next < terrain.length,
    );
  const isSeen = new Uint8Array(terrain.length);
  let count = 0;

  for (let seed = 0; seed < terrain.length; seed++) {
    if (isSeen[seed] || heightAt(seed) >= sea || types[land.terrain[seed]].cost === null) continue;
    // A flood fill, since a Set's loop takes in what is added to it.
    const patch = new Set([seed]);
    for (const at of patch) {
      isSeen[at] = 1;
      for (const next of around(at)) {
        const isAlike = land.terrain[next] === land.terrain[seed];
        if (isAlike && Math.abs(reliefAt(land, next) - reliefAt(land, at)) < SLOPE) patch.add(next);
      }
    }
    const border = [...patch].flatMap((at) =>
      around(at).flatMap((next) => (patch.has(next) ? [] : { at, next })),
    );
    const misfit = (was: number): number => {
      const rise = Math.max(bases[was] - baseAt(seed), 0);
      return border.reduce(
        (sum, { at, next }) => sum + Math.abs(heightAt(next) - heightAt(at) - rise),
        0,
      );
    };
    const beside = new Set(border.map(({ next }) => land.terrain[next]));
    const [best] = [...beside].sort((a, b) => misfit(a) - misfit(b));
    if (best === undefined || 2 * misfit(best) >= misfit(land.terrain[seed])) continue;
    for (const at of patch) terrain[at] = best;
    count += patch.size;
  }
  return { terrain, count };
}
