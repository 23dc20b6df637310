import { addUnits } from '@x/iso-map';
import type { Kingdom } from './kingdom';
import { OPAQUE_TERRAINS, RAVEN } from './rules';

/** A raven hovers over each stronghold and shares what it sees, so that raids can be seen leaving. */
export function withRavens(kingdom: Kingdom): Kingdom {
  const ravens = kingdom.map.strongholds.map(({ x, y }) => ({ ...RAVEN, x, y }));
  const rules = { ...kingdom.rules, allies: [['player', RAVEN.side]] };
  return { ...kingdom, rules, units: addUnits(kingdom.units, ravens) };
}

/** The kingdom in which forests, mountains and buildings hide what is behind them, or do not. */
export function withSight(kingdom: Kingdom, isBlocked: boolean): Kingdom {
  if (isBlocked === (kingdom.rules.sight !== null)) return kingdom;
  const terrain = kingdom.map.terrainTypes.flatMap(({ name }, i) =>
    OPAQUE_TERRAINS.includes(name) ? i : [],
  );
  return { ...kingdom, rules: { ...kingdom.rules, sight: isBlocked ? { terrain } : null } };
}
