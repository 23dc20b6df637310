import type { Tile, TileRect } from '../../../map/model';
import { holdsTile } from '../../../map/rect';
import type { FlatLayer } from '../../document/layers';
import type { TiledMap } from '../../document/model';
import { quote } from '../../document/properties';
import { decodeGids, GID_MASK } from '../../layer-data/gids';
import { copyOverlap } from '../../rects';
import type { TiledSource } from '../source';
import { cellBeside, type Stagger, staggerOf } from '../stagger';
import type { TileUse } from '../tiles/meaning';
import { checkSides, chunksOf, extentOf } from './extent';
import { forEachCell, type GidChunk, moveChunk, wholeTiles } from './offsets';
import { BLOCKS, createStamps, HAS_TERRAIN, type Stamp, type Stamps } from './stamps';

/** What the tile layers, laid on each other, make of each cell of a rectangle. */
export interface TileStack {
  readonly area: TileRect;
  readonly terrain: Uint8Array;
  /** `BLOCKS`, `HAS_TERRAIN` and `HAS_TILE`. */
  readonly flags: Uint8Array;
}

export interface LaidLayer {
  readonly layer: FlatLayer;
  /** As the file has them. */
  readonly chunks: readonly GidChunk[];
  /** The tiles by which its offset moves them. */
  readonly step: Tile;
  readonly stamps: Stamps;
  /** How many of its tiles that moves off the map. */
  readonly lost: number;
}

/** Lays the wanted tile layers from the bottom up, and counts each tile of each. */
export function stackLayers(source: TiledSource): {
  stack: TileStack;
  laid: LaidLayer[];
  uses: TileUse[];
} {
  const layers = [...source.wanted].filter(({ type }) => type === 'tilelayer');
  const stack = createStack(extentOf(source, layers));
  const laid = layers.map((layer) => layLayer(stack, layer, source));
  const uses = laid.flatMap(({ stamps }) => stamps.uses.filter(({ count }) => count > 0));
  return { stack: source.file.infinite ? trim(stack, source.file) : stack, laid, uses };
}

export function createStack(area: TileRect): TileStack {
  const size = area.width * area.height;
  return { area, terrain: new Uint8Array(size), flags: new Uint8Array(size) };
}

function layLayer(stack: TileStack, layer: FlatLayer, source: TiledSource): LaidLayer {
  const { file } = source;
  const path = `layer ${quote(layer.name)}`;
  const chunks = chunksOf(layer, file).map((chunk) => {
    const { x, y, width, height } = chunk;
    const place = chunk === layer ? path : `${path}, chunk (${x}, ${y})`;
    return { x, y, width, height, gids: decodeGids(chunk, layer, place) };
  });
  const stagger = staggerOf(file);
  const step = wholeTiles(file, source.shiftOf(layer));
  const moved = chunks.map((chunk) => moveChunk(chunk, step, stagger));
  const stamps = createStamps(source, layer);
  const lost = moved.reduce((sum, chunk) => sum + layChunk(stack, chunk, stamps), 0);
  if ([...stamps.all.values()].some(({ speck }) => speck)) {
    for (const chunk of moved) laySpecks(stack, chunk, stamps, stagger);
  }
  return { layer, chunks, step, stamps, lost };
}

/** Returns the number of its tiles that lie outside the stack. */
function layChunk(stack: TileStack, chunk: GidChunk, stamps: Stamps): number {
  const { area } = stack;
  const { width, gids } = chunk;
  const left = area.x - chunk.x;
  let lost = 0;
  for (let y = chunk.y, row = 0; row < gids.length; y++, row += width) {
    const start = (y - area.y) * area.width - left;
    const right = y >= area.y && y < area.y + area.height ? left + area.width : left;
    // Neighbours are mostly alike, so a tile is looked up once for each run of it.
    for (let x = 0, end = 0; x < width; x = end) {
      const gid = gids[row + x];
      do end++;
      while (end < width && gids[row + end] === gid);
      if ((gid & GID_MASK) === 0) continue;
      const first = Math.max(x, left);
      const count = Math.max(Math.min(end, right) - first, 0);
      layRun(stack, stamps.of(gid, chunk.x + x, y), start + first, count);
      lost += end - x - count;
    }
  }
  return lost;
}

function layRun({ terrain, flags }: TileStack, stamp: Stamp, start: number, count: number): void {
  const { use, flags: added, terrain: own, fills } = stamp;
  use.count += count;
  for (let at = start; at < start + count; at++) {
    if (!fills) {
      if (added & HAS_TERRAIN) terrain[at] = own;
    } else if (!(flags[at] & HAS_TERRAIN)) {
      terrain[at] = own;
      use.asGround++;
    }
    flags[at] |= added;
  }
}

/** The other three tiles round a tile's north-west corner. */
const ROUND_THE_CORNER = [
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: -1 },
];

/** One dab of the terrain brush is a corner of four tiles, and the most of none. It gets one of them. */
function laySpecks(
  stack: TileStack,
  chunk: GidChunk,
  stamps: Stamps,
  stagger: Stagger | null,
): void {
  const { area, terrain, flags } = stack;
  const indexOf = ({ x, y }: Tile): number => (y - area.y) * area.width + x - area.x;
  forEachCell(chunk, (gid, x, y) => {
    const stamp = stamps.all.get(gid);
    if (!stamp?.speck || !holdsTile(area, { x, y })) return;
    const { speck } = stamp;
    const isTaken = (cell: Tile): boolean =>
      holdsTile(area, cell) &&
      (speck.flags & BLOCKS
        ? (flags[indexOf(cell)] & BLOCKS) > 0
        : terrain[indexOf(cell)] === speck.terrain);
    if (ROUND_THE_CORNER.some((step) => isTaken(cellBeside(stagger, { x, y }, step)))) return;
    stamp.use.count--;
    layRun(stack, speck, indexOf({ x, y }), 1);
  });
}

/** The smallest rectangle that holds every tile. */
function trim(stack: TileStack, file: TiledMap): TileStack {
  const { area, flags } = stack;
  let [left, right, top, bottom] = [area.width, -1, -1, -1];
  for (let y = 0; y < area.height; y++) {
    const row = flags.subarray(y * area.width, (y + 1) * area.width);
    const first = row.findIndex(Boolean);
    if (first < 0) continue;
    left = Math.min(left, first);
    right = Math.max(right, row.findLastIndex(Boolean));
    if (top < 0) top = y;
    bottom = y;
  }
  const used = {
    x: area.x + left,
    y: area.y + top,
    width: right - left + 1,
    height: bottom - top + 1,
  };
  const trimmed = createStack(top < 0 ? area : used);
  checkSides(file, trimmed.area);
  copyOverlap(stack.terrain, area, trimmed.terrain, trimmed.area);
  copyOverlap(flags, area, trimmed.flags, trimmed.area);
  return trimmed;
}
