import { findUnits, type Game, type Tile, unitPosition } from '@x/iso-map';
import { castlesOf } from '@x/iso-map/internal';

/** Where a side's camera starts: its castle, or else its first unit, or else the middle of the map. */
export function homeOf(game: Game, side: string | null): Tile {
  const { map, units, rules } = game;
  const castle = castlesOf(map)[side === null ? 0 : rules.castles.indexOf(side)];
  const [first] = castle ? [] : findUnits(game, { side: side ?? undefined });
  if (first !== undefined) return unitPosition(units, first);
  return castle ?? { x: map.width >> 1, y: map.height >> 1 };
}
