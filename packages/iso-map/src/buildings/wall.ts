import { checkObject } from '@x/core/internal';
import { traceLine } from '../edits/select';
import { expectMap } from '../map/arguments';
import type { Building, IsoMap, Tile, TileRect } from '../map/model';
import { isPassable } from '../map/queries';
import { tileIndex } from '../map/tiles';
import { copyBuilding } from './place';
import { checkSite, type SiteProblem, type SiteRules } from './site';

/** A line of wall. Any further field, such as `side` or `data`, is copied to each piece. */
export interface Wall extends Partial<Omit<Building, keyof TileRect>> {
  readonly from: Tile;
  readonly to: Tile;
}

/** A tile of the line on which no piece could stand. */
export interface RefusedPiece extends Tile {
  readonly problem: SiteProblem;
  /** Whether it can be walked through. Water, or a piece that stood there before, leaves no gap. */
  readonly isGap: boolean;
}

export interface LaidWall {
  /** The same map if no piece could stand. */
  readonly map: IsoMap;
  /** Each list runs from `from` to `to`. */
  readonly placed: readonly Building[];
  readonly refused: readonly RefusedPiece[];
}

/**
 * Lays a wall along a straight line, as buildings of one tile whose `kind` is `'wall'` unless another
 * is given. They join edge to edge, so nothing slips through. Each is checked as by `checkSite`, and
 * one that may not stand is left out and reported.
 *
 * @example
 * ```ts
 * import { placeWall } from '@x/iso-map';
 *
 * const laid = placeWall(map, { from: { x: 490, y: 490 }, to: { x: 510, y: 494 }, side: 'red' });
 * for (const { problem, isGap } of laid.refused) if (isGap) console.log(problem.message);
 * ```
 */
export function placeWall<Own extends Wall>(map: IsoMap, wall: Own, rules?: SiteRules): LaidWall {
  expectMap(map);
  checkObject('wall', wall);
  const { from, to, kind = 'wall', ...fields } = wall;
  tileIndex(map, from, 'wall.from');
  tileIndex(map, to, 'wall.to');
  const given = ['x', 'y', 'width', 'height'].find((key) => key in fields);
  if (given) throw new TypeError(`wall has no "${given}": each piece is one tile of its line`);

  // One copy of the grid serves all the pieces.
  let built = { ...map, blocked: new Uint8Array(map.blocked) };
  const refused: RefusedPiece[] = [];
  for (const { x, y } of traceLine(from, to)) {
    const piece = copyBuilding('wall', { ...fields, kind, x, y, width: 1, height: 1 });
    const problem = checkSite(built, piece, rules);
    if (problem) refused.push({ x, y, problem, isGap: isPassable(built, piece) });
    else {
      built.blocked[y * map.width + x] = 1;
      built = { ...built, buildings: [...built.buildings, piece] };
    }
  }
  const placed = built.buildings.slice(map.buildings.length);
  return { map: placed.length ? built : map, placed, refused };
}
