import type { Tileset } from '../../document/tileset-model';
import type { Flips } from '../../layer-data/gids';

/** A tile's place in one of Tiled's terrain sets. */
export interface TerrainSetMember {
  /** The name of the set. Before Tiled 1.5 a tileset had one, `Terrains`. */
  readonly set: string;
  /** The name of the terrain that the tile counts as. */
  readonly terrain: string;
}

/** A terrain's name, or nothing, clockwise from the north edge: edge, corner, edge and so on. */
export type Marks = readonly (string | undefined)[];

export interface MarkedTile {
  readonly set: string;
  readonly marks: Marks;
}

/** How much is lost if a terrain of this name goes missing. */
export type Weigh = (name: string) => number;
export const Weight = { ground: 0, feature: 1, impassable: 2 } as const;

export const NORTH_WEST = 7;

/** The sets of each tile, by its id. */
export function readTerrainSets({ tiles, terrains, wangsets }: Tileset): Map<number, MarkedTile[]> {
  const members = new Map<number, MarkedTile[]>();
  const add = (id: number, set: string, marks: Marks): void => {
    if (!members.get(id)?.push({ set, marks })) members.set(id, [{ set, marks }]);
  };
  for (const { id, terrain } of tiles) {
    if (!terrain) continue;
    const [northWest, northEast, southWest, southEast] = terrain.map((at) => terrains[at]);
    const corners = [northEast, southEast, southWest, northWest];
    add(
      id,
      'Terrains',
      corners.flatMap((name) => [undefined, name]),
    );
  }
  for (const { name, colors, cornercolors, edgecolors, wangtiles } of wangsets) {
    const names = colors.length ? [colors, colors] : [edgecolors, cornercolors];
    for (const { tileid, wangid } of wangtiles) {
      add(
        tileid,
        name,
        Array.from({ length: 8 }, (_, at) => names[at % 2][wangid[at] - 1]),
      );
    }
  }
  return members;
}

/** The marks where they are drawn. A diamond lies askew to the screen, which it is mirrored in. */
export function flipMarks(marks: Marks, flips: Flips, isDiamond: boolean): Marks {
  // A mirror swaps the two marks whose places add up to its number, in a ring of eight.
  const mirrors = isDiamond ? [12, 14, 10] : [14, 8, 12];
  return [flips.diagonal, flips.across, flips.down].reduce(
    (all, isOn, i) => (isOn ? all.map((_, at) => all[(mirrors[i] - at) % 8]) : all),
    marks,
  );
}

/** The terrain that a tile counts as, such that what is one stroke of the brush wide stays joined. */
export function decideTerrain(marks: Marks, weigh: Weigh): string | undefined {
  const edges = marks.filter((_, at) => at % 2 === 0);
  const corners = marks.filter((_, at) => at % 2 === 1);
  return heaviest([byEdges(edges, weigh), byCorners(corners, weigh)], weigh);
}

/** What runs from one edge to another crosses the tile. So does a road's end with nothing round it. */
function byEdges(edges: Marks, weigh: Weigh): string | undefined {
  const crossing = edges.filter((name) => name !== undefined && countOf(edges, name) > 1);
  return heaviest(crossing.length ? crossing : edges, weigh);
}

/**
 * The commonest. A tile that is split down its middle goes to its north-west corner, so of the two
 * rows that a stroke touches, one is always taken. One marked corner alone is a fringe.
 */
function byCorners(corners: Marks, weigh: Weigh): string | undefined {
  const names = corners.filter((name) => name !== undefined);
  if (names.length < 2) return undefined;
  const most = Math.max(...names.map((name) => countOf(names, name)));
  const tied = names.filter((name) => countOf(names, name) === most).reverse();
  const isCrossed = corners[0] === corners[2] || corners[1] === corners[3];
  return isCrossed ? heaviest(tied, weigh) : tied[0];
}

function countOf(marks: Marks, name: string): number {
  return marks.filter((other) => other === name).length;
}

/** Of two as heavy, the first. */
function heaviest(marks: Marks, weigh: Weigh): string | undefined {
  return marks.filter((name) => name !== undefined).sort((a, b) => weigh(b) - weigh(a))[0];
}
