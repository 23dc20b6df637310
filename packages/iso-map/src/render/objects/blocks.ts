import { footprintsOf, haveSameFootprints } from '../../map/footprints';
import type { Building, IsoMap, TileRect } from '../../map/model';
import { renderScratch } from '../scratch';

/** The bare blocked tiles of a grid, and the map whose footprints were left out of it. */
export interface KnownBlocks {
  readonly map: IsoMap;
  readonly bare: Uint8Array;
}

/** Walls and gates are drawn as plain blocks, and other buildings as houses. */
export const isPlain = ({ kind, openTo }: Building): boolean =>
  kind === 'wall' || kind === 'gate' || openTo !== undefined;

/** By tile, 1 where it is blocked and no building, castle or keep stands. */
function findBareTiles(map: IsoMap): Uint8Array {
  if (!map.buildings.length && !map.solidLandmarks) return map.blocked;
  const { blocks } = renderScratch();
  const known = blocks.get(map.blocked);
  if (known && haveSameFootprints(known.map, map)) return known.bare;
  const bare = new Uint8Array(map.blocked);
  for (const { x, y, width, height } of footprintsOf(map)) {
    for (let row = y; row < y + height; row++) {
      bare.fill(0, row * map.width + x, row * map.width + x + width);
    }
  }
  blocks.set(map.blocked, { map, bare });
  return bare;
}

/**
 * Visits, row by row, each square cell of `side` tiles that meets a rectangle on the map and holds a
 * bare tile. It gives the cell's first such tile, so a wall one tile thick shows at any scale.
 */
export function forEachBareCell(
  map: IsoMap,
  rect: TileRect,
  side: number,
  visit: (x: number, y: number) => void,
): void {
  const bare = findBareTiles(map);
  const floor = (at: number): number => at - (at % side);
  const left = floor(rect.x);
  const right = Math.min(floor(rect.x + rect.width - 1) + side, map.width);
  const bottom = Math.min(floor(rect.y + rect.height - 1) + side, map.height);
  const visited = new Set<number>();
  for (let y = floor(rect.y); y < bottom; y++) {
    if (y % side === 0) visited.clear();
    const row = bare.subarray(y * map.width, y * map.width + right);
    for (let x = row.indexOf(1, left); x >= 0; x = row.indexOf(1, floor(x) + side)) {
      if (!visited.has(floor(x))) visit(x, y);
      visited.add(floor(x));
    }
  }
}
