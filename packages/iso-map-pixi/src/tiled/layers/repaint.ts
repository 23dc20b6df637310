import { type IsoMap, tileVariant } from '@x/iso-map';
import type { ArtBrush, TiledArt } from '@x/iso-map/tiled';
import type { Floor } from './floors';

// Terrain that is painted in play is drawn as Tiled's terrain brush would: a painted tile gives its
// terrain to its corners and edges, and it and its neighbours take the tiles that fit those best.

/** What is drawn over a tile's own ground. */
export interface Repaint {
  /** 0 if the art has nothing for its terrain. */
  readonly gid: number;
  /** The layer that it is drawn with. */
  readonly floor: Floor;
  /** Whether the tile itself has another terrain, and not only one beside it. */
  readonly isPainted: boolean;
  /** Whether its terrain set gives it a terrain at every corner. */
  readonly isWhole: boolean;
}

export type Repainter = (map: IsoMap, x: number, y: number) => Repaint | null;

/** Clockwise from north, as a brush's marks are. */
const STEPS_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEPS_Y = [-1, -1, 0, 1, 1, 1, 0, -1];
const BLANK = -1;
const CHANCES = 4096;

interface BrushSet {
  readonly brushes: ArtBrush[];
  readonly terrains: Set<number>;
  /** Whether any of its tiles marks an edge, and a corner. */
  readonly marked: [boolean, boolean];
}

export function createRepainter(art: TiledArt, floors: readonly Floor[]): Repainter {
  const sets = new Map<number, BrushSet>();
  const plain: ArtBrush[][] = [];
  const marksOf = new Map<number, readonly number[]>();
  for (const brush of art.brushes) {
    if (brush.set < 0) {
      plain[brush.marks[0]] ??= [];
      plain[brush.marks[0]].push(brush);
      continue;
    }
    const set = sets.get(brush.set) ?? { brushes: [], terrains: new Set(), marked: [false, false] };
    sets.set(brush.set, set);
    set.brushes.push(brush);
    marksOf.set(brush.gid, brush.marks);
    for (const [at, terrain] of brush.marks.entries()) {
      if (terrain === BLANK) continue;
      set.terrains.add(terrain);
      set.marked[at % 2] = true;
    }
  }
  const known = new Map<string, readonly ArtBrush[]>();

  return (map, x, y) => {
    const { width, height, terrain } = map;
    if (terrain === art.terrain || x < 0 || y < 0 || x >= width || y >= height) return null;
    const index = y * width + x;
    const own = terrain[index];
    const isPainted = own !== art.terrain[index];
    // The map is taken to go on past its edge.
    const beside = (at: number): number =>
      Math.min(Math.max(y + STEPS_Y[at & 7], 0), height - 1) * width +
      Math.min(Math.max(x + STEPS_X[at & 7], 0), width - 1);
    const paintAt = (at: number): number => (terrain[at] === art.terrain[at] ? BLANK : terrain[at]);
    if (!isPainted && !(sets.size && STEPS_X.some((_, at) => paintAt(beside(at)) !== BLANK)))
      return null;

    const isGround = ({ gidAt }: Floor): boolean => marksOf.has(gidAt(x, y));
    const floor = (!isPainted && floors.findLast(isGround)) || floors[0];
    let brushes: readonly ArtBrush[] = [];
    if (sets.size) {
      const drawn = marksOf.get(floor.gidAt(x, y));
      const was = STEPS_X.map((_, at) =>
        drawn && drawn[at] !== BLANK ? drawn[at] : art.terrain[index],
      );
      const wanted = (hasCorners: boolean): number[] =>
        was.map((before, at) => {
          const touching = at % 2 ? [at - 1, at, at + 1] : [at];
          const paint = Math.max(paintAt(index), ...touching.map((it) => paintAt(beside(it))));
          // In a set of edges alone, such as roads, an edge is where two tiles of a terrain join.
          const isJoined = hasCorners || terrain[beside(at)] === own;
          if (paint === BLANK) return before;
          return isJoined ? paint : isPainted ? art.terrain[index] : own;
        });
      const marks = [wanted(false), wanted(true)];
      const key = `${isPainted && own} ${marks} ${was}`;
      brushes = known.get(key) ?? bestFits(sets.values(), marks, was, isPainted ? own : BLANK);
      known.set(key, brushes);
    }
    if (!brushes.length && !isPainted) return null;
    const gid = choose(brushes.length ? brushes : (plain[own] ?? []), x, y);
    const isWhole = !!marksOf.get(gid)?.every((mark, at) => at % 2 === 0 || mark !== BLANK);
    return { gid, floor, isPainted, isWhole };
  };
}

/** A painted tile takes the nearest that shows its terrain. Its neighbour changes only for an exact fit. */
function bestFits(
  sets: Iterable<BrushSet>,
  [byEdges, byCorners]: readonly number[][],
  was: readonly number[],
  painted: number,
): ArtBrush[] {
  let [best, least] = [[] as ArtBrush[], painted === BLANK ? 0 : Infinity];
  for (const { brushes, terrains, marked } of sets) {
    const wanted = marked[1] ? byCorners : byEdges;
    const places = [...wanted.keys()].filter((at) => marked[at % 2]);
    const isConcerned = (at: number): boolean =>
      wanted[at] !== was[at] && (terrains.has(wanted[at]) || terrains.has(was[at]));
    if (painted === BLANK && !places.some(isConcerned)) continue;
    for (const brush of brushes) {
      const { marks } = brush;
      if (painted !== BLANK && !marks.includes(painted)) continue;
      // A blank lets the ground beneath show, so it fits whatever has not changed there.
      const fits = (at: number): boolean =>
        marks[at] === wanted[at] || (marks[at] === BLANK && wanted[at] === was[at]);
      const misfits = places.filter((at) => !fits(at)).length;
      if (misfits < least) [best, least] = [[], misfits];
      if (misfits === least) best.push(brush);
    }
  }
  return best;
}

function choose(brushes: readonly ArtBrush[], x: number, y: number): number {
  const total = brushes.reduce((sum, { probability }) => sum + probability, 0);
  let left = (total * tileVariant({ x, y }, CHANCES)) / CHANCES;
  for (const { gid, probability } of brushes) {
    left -= probability;
    if (left < 0) return gid;
  }
  return brushes[0]?.gid ?? 0;
}
