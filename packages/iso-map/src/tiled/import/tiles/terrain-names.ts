import { showArgument } from '@x/core/internal';
import type { TerrainType } from '../../../map/model';
import { toNumber } from '../../document/properties';

/** What artists call each of the default terrains, which comes first in its row. */
const EVERYDAY_NAMES = [
  'meadow grass grassland lawn plain field pasture farmland land ground',
  'forest wood woodland tree jungle bush',
  'mountains mountain rock stone cliff hill',
  'water sea ocean lake river pond',
  'town city village plaza',
  'road dirt earth soil path trail street bridge gravel cobble cobblestone pavement paving',
  'swamp marsh bog mud wetland',
  'desert sand beach dune',
];

type Types = readonly TerrainType[];

/** The first terrain of this name, or else of this name in another case. */
export function namedTerrain(name: string, types: Types): number | undefined {
  const loose = name.trim().toLowerCase();
  const exact = types.findIndex((type) => type.name === name);
  return found(exact) ?? found(types.findIndex((type) => type.name.toLowerCase() === loose));
}

/** The terrain that a name or an index plainly is. */
export function statedTerrain(value: unknown, types: Types): number | undefined {
  const named = typeof value === 'string' ? namedTerrain(value, types) : undefined;
  const index = toNumber(value);
  return named ?? (typeof index === 'number' && index in types ? index : undefined);
}

/** A terrain that the caller named, or a `RangeError` that names the argument. */
export function chosenTerrain(name: string, value: unknown, types: Types): number {
  const terrain = statedTerrain(value, types);
  if (terrain !== undefined) return terrain;
  const names = types
    .slice(0, 12)
    .map((type) => type.name)
    .join(', ');
  const expected = `a terrain (${names}${types.length > 12 ? '…' : ''}) or an index below ${types.length}`;
  throw new RangeError(`${name} must be ${expected}, but is ${showArgument(value)}`);
}

/** What stands in the way, whatever it is made of. */
export const OBSTACLE_NAMES = [
  'wall',
  'fence',
  'palisade',
  'rampart',
  'hedge',
  'barrier',
  'barricade',
];

/** A name is searched for this many words, from its end. */
const MAX_WORDS = 8;

/** What a name such as `DarkGrass` suggests. The last word counts most: `Stone path`, `Stone wall`. */
export function everydayMeaning(name: string, types: Types): number | 'obstacle' | undefined {
  const words = name.slice(-256).match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu) ?? [];
  for (const word of words.slice(-MAX_WORDS).reverse()) {
    const plain = word.toLowerCase();
    const forms = [plain, plain.replace(/s$/, ''), plain.replace(/es$/, '')];
    const row = EVERYDAY_NAMES.find((row) =>
      forms.some((form) => ` ${row} `.includes(` ${form} `)),
    );
    // A game's own table may use any name of the row, and the word itself comes first.
    for (const candidate of [...forms, ...(row?.split(' ') ?? [])]) {
      const terrain = candidate ? namedTerrain(candidate, types) : undefined;
      if (terrain !== undefined) return terrain;
    }
    if (forms.some((form) => OBSTACLE_NAMES.includes(form))) return 'obstacle';
  }
  return undefined;
}

/** For a tile of which nothing is known: Meadow, or else the first passable terrain. */
export function groundTerrain(types: Types): number {
  const meadow = everydayMeaning('Meadow', types);
  if (typeof meadow === 'number') return meadow;
  return found(types.findIndex(({ cost }) => cost !== null)) ?? 0;
}

/** For where there is no tile: Water, or else the first impassable terrain. */
export function voidTerrain(types: Types): number | undefined {
  return namedTerrain('Water', types) ?? found(types.findIndex(({ cost }) => cost === null));
}

function found(index: number): number | undefined {
  return index < 0 ? undefined : index;
}
