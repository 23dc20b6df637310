import type { Tile } from '../map/model';

/** Stretches of tiles along rows, as three numbers each: y, the first x, and the x after the last. */
export type Stretches = ArrayLike<number>;

/** A tile takes about 50 bytes as an object, so longer selections make theirs on demand. */
const MAX_STORED_TILES = 1_048_576;

/** The tiles of the stretches, in their order. */
export function listTiles(stretches: Stretches): Tile[] {
  // How many tiles come before each stretch, and last how many there are.
  const offsets = new Int32Array(stretches.length / 3 + 1);
  for (let i = 0; i < stretches.length; i += 3) {
    offsets[i / 3 + 1] = offsets[i / 3] + stretches[i + 2] - stretches[i + 1];
  }
  const length = offsets[offsets.length - 1];
  if (length > MAX_STORED_TILES) return listOnDemand(stretches, offsets);
  const tiles = new Array<Tile>(length);
  for (let i = 0, place = 0; i < stretches.length; i += 3) {
    const y = stretches[i];
    for (let x = stretches[i + 1]; x < stretches[i + 2]; x++) tiles[place++] = { x, y };
  }
  return tiles;
}

/** A read-only array that stores nothing but the stretches. */
function listOnDemand(stretches: Stretches, offsets: Int32Array): Tile[] {
  const length = offsets[offsets.length - 1];
  const isPlace = (key: string | symbol): key is string =>
    typeof key === 'string' && /^\d+$/.test(key) && Number(key) < length;

  function tileAtPlace(place: number): Tile {
    let stretch = 0;
    for (let after = offsets.length - 1; after - stretch > 1; ) {
      const middle = (stretch + after) >> 1;
      if (offsets[middle] <= place) stretch = middle;
      else after = middle;
    }
    return { x: stretches[3 * stretch + 1] + place - offsets[stretch], y: stretches[3 * stretch] };
  }

  function* values(): Generator<Tile> {
    for (let i = 0; i < stretches.length; i += 3) {
      for (let x = stretches[i + 1]; x < stretches[i + 2]; x++) yield { x, y: stretches[i] };
    }
  }

  function refuseWriting(): never {
    const subject = `A selection of more than ${MAX_STORED_TILES} tiles`;
    throw new TypeError(`${subject} is read-only: change a copy, such as [...tiles]`);
  }

  return new Proxy<Tile[]>([], {
    get(array, key) {
      if (key === 'length') return length;
      if (key === Symbol.iterator) return values;
      return isPlace(key) ? tileAtPlace(Number(key)) : Reflect.get(array, key);
    },
    has: (array, key) => isPlace(key) || key in array,
    set: refuseWriting,
    deleteProperty: refuseWriting,
  });
}

/** The tiles as a list that can be gone through twice. An array is not copied. */
export function toArray(tiles: Iterable<Tile>): readonly Tile[] {
  return Array.isArray(tiles) ? tiles : [...tiles];
}
