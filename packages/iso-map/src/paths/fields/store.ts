import { columnOf, rowOf } from '../places';
import { type Sides, widen } from '../search/extent';
import { Mark } from '../search/marks';
import { Cost, type SearchState } from '../search/state';
import { cellIndex, copyPage, type Page, PageSize, type Pages, pageIndex } from './pages';

/**
 * The pages with every cost that a finished search improved on. It visits only those it reached.
 */
export function storeSearch(
  known: Pages,
  state: SearchState,
  sources: readonly number[],
  maxCost: number,
): Pages['pages'] {
  const { width, height } = state.grid;
  const pages = known.pages.slice();
  const reached = new Set<number>();
  for (const tile of sources)
    reached.add(pageIndex(known, columnOf(tile, width), rowOf(tile, width)));
  for (const index of reached) {
    const left = columnOf(index, known.pageColumns) * PageSize.Width;
    const top = rowOf(index, known.pageColumns) * PageSize.Height;
    const right = Math.min(left + PageSize.Width, width) - 1;
    const bottom = Math.min(top + PageSize.Height, height) - 1;
    const sides = { left, top, right, bottom };
    const page = copyPage(pages[index]);
    if (improvePage(page, state, sides, maxCost)) pages[index] = page;

    const wider = widen(state, sides, maxCost);
    for (let y = wider.top; y <= wider.bottom; y = y < top ? top : y + PageSize.Height) {
      for (let x = wider.left; x <= wider.right; x = x < left ? left : x + PageSize.Width) {
        reached.add(pageIndex(known, x, y));
      }
    }
  }
  return pages;
}

function improvePage(
  { costs, arrivals }: Page,
  { grid, gScores, marks, stamp }: SearchState,
  { left, top, right, bottom }: Sides,
  maxCost: number,
): boolean {
  const limit = maxCost + Cost.Tolerance;
  let isImproved = false;
  for (let y = top; y <= bottom; y++) {
    const last = (y * grid.width + right) | 0;
    let cell = cellIndex(left, y);
    for (let tile = (y * grid.width + left) | 0; tile <= last; tile++, cell++) {
      const mark = marks[tile];
      if (mark < stamp) continue;
      const cost = Math.fround(gScores[tile]);
      if (gScores[tile] > limit || cost >= costs[cell]) continue;
      costs[cell] = cost;
      arrivals[cell] = mark & Mark.Arrival;
      isImproved = true;
    }
  }
  return isImproved;
}
