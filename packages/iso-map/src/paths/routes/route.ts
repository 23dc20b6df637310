import type { Path } from '../model';
import { isAvoided } from '../search/state';
import { reaches, reachFrom } from '../zones/reach';
import { findExactRoute } from './exact';
import { findInexactRoute } from './inexact';
import type { RouteQuery } from './query';

/** A route to any of the tiles, of which the closed and the cut off are left out with no search. */
export function findRoute(query: RouteQuery, tiles: readonly number[]): Path | null {
  const { grid, state, sources } = query;
  const reach = reachFrom(grid, sources);
  const goals = tiles.filter((tile) => reaches(reach, tile) && !isAvoided(state, tile));
  if (!goals.length) return null;
  return grid.hierarchy
    ? findInexactRoute(query, grid.hierarchy, goals)
    : findExactRoute(query, goals);
}
