import { bit, compass, inBothBytes, linkedSteps, opposite, stepX, stepY } from '../directions';
import type { SearchGrid } from '../model';
import { backwardHalf, currentLinks } from '../pathfinder/patches';
import { columnOf, rowOf } from '../places';
import { claimLabels, type TileLabels } from './labels';
import { Mark } from './marks';

/** One search's view of a grid, valid until the next search begins. */
export interface SearchState extends Readonly<TileLabels> {
  readonly grid: SearchGrid;
  /** The steps out of each tile. */
  readonly links: Uint16Array;
  /** The steps into each tile, each as the direction of the tile that it comes from. */
  readonly backLinks: Uint16Array;
}

export enum Cost {
  /** Costs that differ by less than this differ only by rounding. */
  Tolerance = 1e-8,
}

/** A state in which no tile has been visited, and the avoided places are closed. */
export function beginSearch(
  grid: SearchGrid,
  avoided: readonly number[] = [],
  start = 0,
): SearchState {
  const { gScores, marks, stamp } = claimLabels(grid.terrain.length, start);
  const links = currentLinks(grid);
  const state = { grid, links, backLinks: backwardHalf(grid, links), gScores, marks, stamp };
  for (const place of avoided) avoid(state, place);
  return state;
}

/** Cuts the steps into a tile, and the diagonal ones that pass beside it. */
function avoid(state: SearchState, tile: number): void {
  const { width, height } = state.grid;
  addMark(state, tile, Mark.Avoided);
  for (let direction = 0; direction < 8; direction++) {
    const x = columnOf(tile, width) + stepX(direction);
    const y = rowOf(tile, width) + stepY(direction);
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const inward = opposite(direction);
    const pastIt = inward & 1 ? 0 : bit(inward - 1) | bit(inward + 1);
    addMark(state, y * width + x, (bit(inward) | pastIt) << Mark.CutsShift);
  }
}

/** Adds a note to a tile's mark, and first blanks what an earlier search left there. */
export function addMark({ gScores, marks, stamp }: SearchState, tile: number, mark: number): void {
  if (marks[tile] < stamp) {
    marks[tile] = stamp;
    gScores[tile] = Infinity;
  }
  marks[tile] |= mark;
}

/** Records a cost and the step that led to it, and keeps the tile's notes. */
export function setLabel(state: SearchState, tile: number, gScore: number, arrival: number): void {
  addMark(state, tile, 0);
  state.marks[tile] = (state.marks[tile] & ~Mark.Arrival) | arrival;
  state.gScores[tile] = gScore;
}

/** The bits of a tile's links that its mark cuts. */
export const cutsOf = (mark: number): number => inBothBytes((mark & Mark.Cuts) >> Mark.CutsShift);

const markOf = ({ marks, stamp }: SearchState, tile: number): number =>
  marks[tile] < stamp ? 0 : marks[tile];

export const gScoreOf = ({ gScores, marks, stamp }: SearchState, tile: number): number =>
  marks[tile] < stamp ? Infinity : gScores[tile];

/** Whether a g-score is that of a route within the cap. */
export const isAffordable = (cost: number, maxCost: number): boolean =>
  cost < Infinity && cost <= maxCost + Cost.Tolerance;

export const isAvoided = (state: SearchState, tile: number): boolean =>
  (markOf(state, tile) & Mark.Avoided) !== 0;

/** The directions in which this search may leave a tile. */
export const stepsFrom = (state: SearchState, tile: number): number =>
  linkedSteps(state.links[tile] & ~cutsOf(markOf(state, tile))) &
  compass(state.grid.options.directions);
