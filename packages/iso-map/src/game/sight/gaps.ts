import { forEachChangedStretch, type Stretch } from '../../map/differences';
import type { IsoMap } from '../../map/model';
import { splitMap } from '../../patch/parts';
import { isSameJson, resized } from '../../patch/revision';
import { THING_FIELDS, type Thing, type ThingField, thingsIn } from './things';

/** All in which what a side believes differs from the map as it is. */
export interface Gaps {
  readonly truth: IsoMap;
  /** For each of the map's grids. */
  readonly stretches: readonly (readonly Stretch[])[];
  /** Of the fields that differ at all. */
  readonly things: readonly ThingGaps[];
}

export interface ThingGaps {
  readonly field: ThingField;
  /** Those that the side believes in, and that are gone or have changed. */
  readonly ghosts: readonly Thing[];
  /** Those that it has not seen as they now are. */
  readonly unseen: readonly Thing[];
}

export function findGaps(belief: IsoMap, truth: IsoMap): Gaps {
  const [believed, real] = [splitMap(belief).grids, splitMap(truth).grids];
  const stretches = real.map((grid, i) => {
    const length = Math.max(grid.length, believed[i].length);
    const found: Stretch[] = [];
    forEachChangedStretch(resized(believed[i], length), resized(grid, length), (start, end) =>
      found.push({ start, end }),
    );
    return found;
  });
  const things = THING_FIELDS.filter((field) => belief[field] !== truth[field])
    .map((field) => {
      const [old, now] = [thingsIn(belief, field), thingsIn(truth, field)];
      return {
        field,
        ghosts: missingFrom(now, old, truth.width),
        unseen: missingFrom(old, now, truth.width),
      };
    })
    .filter(({ ghosts, unseen }) => ghosts.length || unseen.length);
  return { truth, stretches, things };
}

/** The things of which a list has no equal. No two of a list stand on one tile. */
function missingFrom(list: readonly Thing[], things: readonly Thing[], width: number): Thing[] {
  const byTile = new Map(list.map((it) => [it.y * width + it.x, it]));
  return things.filter((it) => !isSameJson(it, byTile.get(it.y * width + it.x)));
}
