import { addUnits, createMap, paintTerrain, selectBrush, sendUnits, Terrain } from '@x/iso-map';
import { createKingdom, type Kingdom } from './kingdom';
import { ARCHER, SOLDIER } from './rules';

const SIDE = 121;
const MIDDLE = 60;
/** Each army stands in ranks, with its archers at the back. */
const ARMY = { files: 50, ranks: 20, archersFrom: 14, fromMiddle: 8 };
const GROVES = [
  [Terrain.Water, 60, 49, 3],
  [Terrain.Forest, 59, 72, 4],
  [Terrain.Forest, 62, 26, 8],
  [Terrain.Water, 56, 96, 7],
] as const;

/** Two armies of a thousand, which march at each other across a field. */
export function stageBattle(): Kingdom {
  const field = GROVES.reduce(
    (map, [terrain, x, y, radius]) =>
      paintTerrain(map, selectBrush(map, { x, y }, radius), terrain),
    createMap({ width: SIDE, height: SIDE }),
  );
  const { files, ranks, archersFrom, fromMiddle } = ARMY;
  const army = (side: string, back: number) =>
    Array.from({ length: files * ranks }, (_, i) => {
      const rank = Math.floor(i / files);
      const place = { x: MIDDLE + back * (fromMiddle + rank), y: MIDDLE - files / 2 + (i % files) };
      return { ...(rank < archersFrom ? SOLDIER : ARCHER), ...place, side };
    });
  const men = [...army('player', -1), ...army('enemy', 1)];
  const kingdom = createKingdom(field);
  const orders = men.map(({ y }, unit) => ({ unit, to: { x: MIDDLE, y }, range: 4 }));
  return { ...kingdom, units: sendUnits(addUnits(kingdom.units, men), orders) };
}
