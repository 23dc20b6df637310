import { createMap, Terrain } from '@x/iso-map';
import fc from 'fast-check';

// Plain, tile-by-tile models to test the library against.

export const allTiles = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export const isOpen = (map, i) => map.terrainTypes[map.terrain[i]].cost !== null && !map.blocked[i];

/** 1 for the start and each tile that joins it edge to edge through tiles that `belong`. */
export function flood({ width, height }, start, belongs) {
  const seen = new Uint8Array(width * height);
  const stack = [start.y * width + start.x];
  seen[stack[0]] = 1;
  const visit = (i) => {
    if (seen[i] || !belongs(i)) return;
    seen[i] = 1;
    stack.push(i);
  };
  while (stack.length) {
    const i = stack.pop();
    if (i % width > 0) visit(i - 1);
    if (i % width < width - 1) visit(i + 1);
    if (i >= width) visit(i - width);
    if (i < seen.length - width) visit(i + width);
  }
  return seen;
}

const LETTERS = '.fm~T=sd';

/** A map from rows of letters, in the order of `Terrain`. */
export const drawnMap = (...rows) =>
  createMap({
    width: rows[0].length,
    height: rows.length,
    terrain: [...rows.join('')].map((letter) => LETTERS.indexOf(letter)),
  });

export const anyTile = ({ width, height }) =>
  fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }, { noNullPrototype: true });

/** A small map with stretches of one terrain, and a tile of it. */
export const anyMapAndTile = fc
  .record({ width: fc.integer({ min: 1, max: 24 }), height: fc.integer({ min: 1, max: 10 }) })
  .chain((size) => {
    const area = size.width * size.height;
    const terrain = fc.constantFrom(Terrain.Meadow, Terrain.Forest, Terrain.Water);
    const stretch = fc.tuple(terrain, fc.integer({ min: 1, max: 7 }));
    const map = fc
      .array(stretch, { minLength: area, maxLength: area })
      .map((stretches) => stretches.flatMap(([type, length]) => Array(length).fill(type)))
      .map((tiles) => createMap({ ...size, terrain: tiles.slice(0, area) }));
    return fc.tuple(map, anyTile(size));
  });
