import { groundHeight, type IsoMap, type Tile, type TileRect } from '@x/iso-map';
import { EDGE_STEPS, findInRect, holdsTile } from '@x/iso-map/internal';
import type { Underlay } from '../ground/underlay';
import { type Bridges, type Deck, heightOnDeck, SQUARE } from './bridges';

// Bridges and fences are lists of numbers for the GPU, so that they follow any slope and projection.

/** A place, a height, and a further rise in half tile widths, which no projection flattens. */
type Joint = readonly [x: number, y: number, height: number, rise: number];

export interface Timber {
  /** See `DECK_VERTEX`. */
  readonly decks: number[];
  /** See `BEAM_VERTEX`. They are drawn in this order. */
  readonly beams: number[][];
}

/** For each kind of beam: its radius in half tile widths, its light, and 1 if it stands up from what it is on. */
const PILE = [0.07, 0.55, 0];
const GIRDER = [0.065, 0.62, 0];
const POST = [0.048, 0.9, 1];
const RAIL = [0.03, 1.2, 1];
/** The top of a post, in half tile widths. */
export const FENCE_HEIGHT = 0.42;
const RAILS = [0.16, 0.33];

const raise = ([x, y, height]: Joint, rise: number): Joint => [x, y, height, rise];
const halfway = (a: Joint, b: Joint): Joint => [
  (a[0] + b[0]) / 2,
  (a[1] + b[1]) / 2,
  (a[2] + b[2]) / 2,
  0,
];

/** The bridges and fences of a rectangle. */
export function buildTimber(underlay: Underlay, bridges: Bridges, rect: TileRect): Timber {
  const { source: map } = underlay;
  const timber: Timber = { decks: [], beams: [] };
  // Each square belongs to the tile at its least corner, and the map's first tiles have those before them too.
  const squares = new Map<string, [Tile, number]>();
  for (const [index, water] of underlay.spanned) {
    for (const corner of SQUARE) {
      const square = {
        x: (index % map.width) - corner.x,
        y: Math.floor(index / map.width) - corner.y,
      };
      const owner = { x: Math.max(square.x, 0), y: Math.max(square.y, 0) };
      if (holdsTile(rect, owner))
        squares.set(`${square.x} ${square.y}`, [square, map.terrainTypes[water].height]);
    }
  }
  for (const [square, waterLevel] of squares.values())
    addSpan(timber, map, bridges, square, waterLevel);
  const { closedSteps } = map;
  if (closedSteps) {
    findInRect(map, rect, (index) => {
      if (closedSteps[index]) addFences(timber, map, closedSteps, index);
      return false;
    });
  }
  const nearness = (beam: number[]): number => beam[0] + beam[1] + beam[4] + beam[5] + beam[10];
  timber.beams.sort((a, b) => nearness(a) - nearness(b));
  return timber;
}

/** The deck's outline is that of marching squares, which makes a staircase of tiles a straight slant. */
function addSpan(
  timber: Timber,
  map: IsoMap,
  bridges: Bridges,
  square: Tile,
  waterLevel: number,
): void {
  const deck = bridges.deckOver(map, square) as Deck;
  const outline: { joint: Joint; isOnRim: boolean }[] = [];
  function add(x: number, y: number, isOnRim: boolean): void {
    outline.push({
      joint: [square.x + x, square.y + y, heightOnDeck(deck, { x, y }) as number, 0],
      isOnRim,
    });
  }
  for (const [i, { x, y }] of SQUARE.entries()) {
    const next = (i + 1) % 4;
    if (deck[i] !== null) add(x, y, false);
    if ((deck[i] === null) !== (deck[next] === null))
      add((x + SQUARE[next].x) / 2, (y + SQUARE[next].y) / 2, true);
  }
  // Planks lie along y where only that leads across, and else along x.
  const ways = SQUARE.map((it) =>
    bridges.wayAcross(map, { x: square.x + it.x, y: square.y + it.y }),
  );
  const way = ways.includes(1) && !ways.includes(0) ? 0 : 1;
  for (let i = 2; i < outline.length; i++) {
    for (const { joint } of [outline[0], outline[i - 1], outline[i]]) {
      timber.decks.push(joint[0], joint[1], joint[2], joint[way], waterLevel);
    }
  }
  // No railing bars the way onto dry land.
  if (!SQUARE.some((it) => bridges.isWater(map, { x: square.x + it.x, y: square.y + it.y })))
    return;
  for (const [i, { joint: from, isOnRim }] of outline.entries()) {
    const next = outline[(i + 1) % outline.length];
    if (!isOnRim || !next.isOnRim) continue;
    const to = next.joint;
    timber.beams.push([...raise(from, -0.04), ...raise(to, -0.04), ...GIRDER]);
    timber.beams.push([...raise(from, -0.1), from[0], from[1], waterLevel, -0.04, ...PILE]);
    addRailing(timber, from, to, RAILS);
  }
}

/** A step that is closed both ways has a fence across it, and one that is closed one way a low rail. */
function addFences(timber: Timber, map: IsoMap, closedSteps: Uint8Array, index: number): void {
  const [x, y] = [index % map.width, Math.floor(index / map.width)];
  for (const [bit, step] of EDGE_STEPS.entries()) {
    if (!(closedSteps[index] & (1 << bit))) continue;
    const isBothWays = (closedSteps[index + step.y * map.width + step.x] & (1 << (bit ^ 2))) !== 0;
    if (isBothWays && step.x + step.y < 0) continue;
    const [from, to] = [-0.5, 0.5].map((along): Joint => {
      const end = { x: x + step.x / 2 + along * step.y, y: y + step.y / 2 + along * step.x };
      return [end.x, end.y, groundHeight(map, end), 0];
    });
    addRailing(timber, from, to, isBothWays ? RAILS : RAILS.slice(0, 1));
  }
}

function addRailing({ beams }: Timber, from: Joint, to: Joint, rails: readonly number[]): void {
  const top = rails[rails.length - 1] + FENCE_HEIGHT - RAILS[1];
  for (const rise of rails) beams.push([...raise(from, rise), ...raise(to, rise), ...RAIL]);
  const isLong = Math.hypot(to[0] - from[0], to[1] - from[1]) > 0.9;
  for (const foot of isLong ? [from, halfway(from, to), to] : [from, to])
    beams.push([...foot, ...raise(foot, top), ...POST]);
}
