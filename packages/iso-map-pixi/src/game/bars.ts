import { checkChoice, checkString, readOptions } from '@x/core/internal';
import type { Building, Game, Units } from '@x/iso-map';
import { middleOf } from '@x/iso-map/internal';
import type { Thing } from '../sprites/things';
import type { Acting, LoneBar } from '../units/instances';
import type { GameViewOptions } from './options';

/** The names of what a bar shows, and of what fills it. */
export interface BarNames {
  readonly value: string;
  readonly full: string;
}

const DEFAULTS = { value: 'health', full: 'maxHealth' };

export function readBar(given: GameViewOptions['bar'], { map, units }: Game): BarNames | null {
  if (given === null) return null;
  const names = readOptions(given, DEFAULTS, 'bar');
  for (const [key, name] of Object.entries(given ?? {})) {
    checkString(`bar.${key}`, name);
    if (!map.buildings.some((it) => name in it))
      checkChoice(`bar.${key}`, name, Object.keys(units.numbers));
  }
  return names;
}

export function unitShares(
  { numbers, defaultNumbers }: Units,
  names: BarNames | null,
): Acting['shareOf'] {
  if (!names || !numbers[names.value]) return null;
  const [values, fulls, usual] = [
    numbers[names.value],
    numbers[names.full],
    defaultNumbers[names.value],
  ];
  return (slot) => values[slot] / (fulls ? fulls[slot] : usual);
}

/** Over each damaged building that is in sight. */
export function buildingBars(things: readonly Thing[], names: BarNames | null): LoneBar[] {
  if (!names) return [];
  const bars = new Map<unknown, LoneBar>();
  for (const { kind, thing, figure } of things) {
    if (kind !== 'building' || figure.light < 1) continue;
    const fields = thing as Building & Record<string, number>;
    const share = fields[names.value] / fields[names.full];
    if (!(share < 1)) continue;
    const sides = fields.width + fields.height;
    // A picture has its anchor at the near corner, and room above for what it may not have.
    const top = Math.max(-0.8 * figure.top - sides / 4, bars.get(thing)?.top ?? 0);
    bars.set(thing, {
      ...middleOf(fields),
      elevation: figure.elevation,
      top,
      reach: 0.3 + sides / 10,
      share,
    });
  }
  return [...bars.values()];
}
