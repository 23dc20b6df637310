import { type Game, type IsoMap, selectRect } from '@x/iso-map';
import { clipRect, growRect } from '@x/iso-map/internal';
import { NOTICED, type Visitor } from '../structures/buildings';
import type { Crowd } from '../units/crowd';

/** Returns a finder of the units that are near enough to a gate for it to open. */
export function createVisitorFinder(): (game: Game, map: IsoMap, crowd: Crowd) => Visitor[] {
  let kept: { buildings: IsoMap['buildings']; near: Set<number> } | undefined;
  return ({ units }, map, { poses, order }) => {
    const { buildings, width } = map;
    if (kept?.buildings !== buildings) {
      const around = buildings.flatMap(
        (it) => (it.openTo && clipRect(map, growRect(it, NOTICED + 1))) || [],
      );
      const tiles = around.flatMap((rect) => selectRect(map, rect));
      kept = { buildings, near: new Set(tiles.map(({ x, y }) => y * width + x)) };
    }
    const visitors: Visitor[] = [];
    for (const i of kept.near.size ? order : []) {
      const [x, y] = [poses.x[i], poses.y[i]];
      if (!kept.near.has(Math.round(y) * width + Math.round(x))) continue;
      visitors.push({ x, y, side: units.profiles[units.profileIds[poses.slots[i]]].side });
    }
    return visitors;
  };
}
