import type { MapSize, Tile } from '../../map/model';
import { isWithin, squaredDistance } from '../../map/shapes';
import { tileAtIndex } from '../../map/tiles';
import { scatter } from '../../random/scatter';
import type { Draw } from '../../random/seed';

export interface Deal {
  readonly key: number;
  readonly count: number;
  /** No two tiles are within this distance. */
  readonly spacing: number;
  readonly fits: (index: number, tile: Tile) => boolean;
  /** Hears of each tile as it is dealt. */
  readonly onDealt?: (tile: Tile) => void;
}

/** Between whom tiles are dealt. */
export interface Dealer {
  readonly draw: Draw;
  readonly starts: readonly Tile[];
}

/** Distances from a start count as equal within bands, of which the shorter side has this many. */
const BANDS = 64;
const NARROWEST_BAND = 3;

/** Scatters tiles, one for each start in turn. There are fewer than `count` only if no more fit. */
export function dealTiles(map: MapSize, deal: Deal, starts: readonly Tile[]): Tile[] {
  return starts.length > 1 ? dealInRounds(map, deal, starts) : dealFreely(map, deal);
}

/** The deal for a map with one side. */
function dealFreely(map: MapSize, { key, count, spacing, fits, onDealt }: Deal): Tile[] {
  return scatter(map, key, count, (index, dealt) => {
    const tile = tileAtIndex(map, index);
    if (isTooNear(tile, dealt, spacing) || !fits(index, tile)) return false;
    onDealt?.(tile);
    return true;
  });
}

function isTooNear(tile: Tile, others: readonly Tile[], spacing: number): boolean {
  return spacing > 0 && others.some((other) => isWithin(tile, other, spacing));
}

/**
 * Deals in rounds of one tile for each side. The tiles of a round are each nearest to their own
 * side's start, and about equally far from it.
 */
function dealInRounds(map: MapSize, deal: Deal, starts: readonly Tile[]): Tile[] {
  const { key, count, spacing, fits, onDealt } = deal;
  const bandWidth = Math.max(Math.min(map.width, map.height) / BANDS, NARROWEST_BAND);
  // For each band, each side's pile of tiles that wait for the other sides to find one.
  const bands: Tile[][][] = [];
  const dealt: Tile[] = [];
  scatter(map, key, Math.ceil(count / starts.length), (index) => {
    const tile = tileAtIndex(map, index);
    const squares = starts.map((start) => squaredDistance(tile, start));
    const nearest = Math.min(...squares);
    const band = Math.floor(Math.sqrt(nearest) / bandWidth);
    bands[band] ??= starts.map(() => []);
    const piles = bands[band];
    const pile = piles[squares.indexOf(nearest)];
    // Things that keep apart are few and slow to check, so one in a pile is enough.
    if (spacing > 0 && pile.length > 0) return false;
    if (isTooNear(tile, dealt, spacing) || !fits(index, tile)) return false;
    pile.push(tile);
    if (piles.some(({ length }) => length === 0)) return false;

    const round = piles.map((it) => it.pop() as Tile);
    const clashes = (it: Tile, side: number): boolean =>
      isTooNear(it, dealt, spacing) || isTooNear(it, round.slice(0, side), spacing);
    if (round.some(clashes)) return false;
    for (const it of round.slice(0, count - dealt.length)) {
      dealt.push(it);
      onDealt?.(it);
    }
    return true;
  });
  return dealt;
}

/** The distance between the two nearest starts, or `Infinity` if there is only one. */
export function gapBetween(starts: readonly Tile[]): number {
  const squares = starts.flatMap((a, i) => starts.slice(0, i).map((b) => squaredDistance(a, b)));
  return Math.sqrt(Math.min(...squares));
}
