import { heightAt, type IsoMap, type Tile } from '@x/iso-map';
import { EDGE_STEPS } from '@x/iso-map/internal';
import type { Look } from '../ground/looks';

/** A map has no record of its bridges. A road is one where it has water on both sides. */
export interface Bridges {
  /** The terrains that may be a bridge. */
  readonly roads: readonly number[];
  readonly isWater: (map: IsoMap, tile: Tile) => boolean;
  /** The terrain that flows under a tile, or `null` if that is no bridge. */
  readonly waterUnder: (map: IsoMap, tile: Tile) => number | null;
  /** The first line over the road from water to water: 0 along x, 1 along y, more on a slant, and -1 for none. */
  readonly wayAcross: (map: IsoMap, tile: Tile) => number;
  /**
   * For the square between the centers of four tiles, from its least corner round by +x: the height
   * of the deck at each, or `null` where it has none. It is `null` itself if none is a bridge.
   */
  readonly deckOver: (map: IsoMap, square: Tile) => Deck | null;
}

export type Deck = readonly (number | null)[];

/** A wider road is a causeway. Along an axis, a slanting road of three tiles is this wide. */
export const MAX_BRIDGE_WIDTH = 6;
/** The lines along which water may lie on both sides. */
const WAYS: readonly Tile[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];
export const SQUARE: readonly Tile[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

export function findBridges(looks: readonly Look[]): Bridges {
  const isRoad = looks.map(({ material, texture }) => material === 'track' && !texture);
  const isWater = looks.map(({ material }) => material === 'waves');
  const terrainAt = ({ width, height, terrain }: IsoMap, x: number, y: number): number =>
    x >= 0 && x < width && y >= 0 && y < height ? terrain[y * width + x] : -1;

  /** The steps along road to the water, or `Infinity`. */
  function stepsToWater(map: IsoMap, { x, y }: Tile, dx: number, dy: number): number {
    for (let steps = 0; steps <= MAX_BRIDGE_WIDTH; steps++) {
      const terrain = terrainAt(map, x + steps * dx, y + steps * dy);
      if (!isRoad[terrain]) return steps && isWater[terrain] ? steps : Infinity;
    }
    return Infinity;
  }
  function wayAcross(map: IsoMap, tile: Tile): number {
    return WAYS.findIndex(({ x, y }) => {
      const ahead = stepsToWater(map, tile, x, y);
      return (
        ahead < Infinity &&
        (ahead + stepsToWater(map, tile, -x, -y) - 1) * Math.hypot(x, y) <= MAX_BRIDGE_WIDTH
      );
    });
  }
  function waterUnder(map: IsoMap, tile: Tile): number | null {
    const way = WAYS[wayAcross(map, tile)];
    if (!way) return null;
    const steps = stepsToWater(map, tile, way.x, way.y);
    return terrainAt(map, tile.x + steps * way.x, tile.y + steps * way.y);
  }
  const isBridge = (map: IsoMap, x: number, y: number): boolean =>
    isRoad[terrainAt(map, x, y)] === true && wayAcross(map, { x, y }) >= 0;

  /** A deck goes on to the middle of the dry tile at each end, as the bank slopes away before that. */
  function deckOver(map: IsoMap, { x, y }: Tile): Deck | null {
    if (
      !(
        isBridge(map, x, y) ||
        isBridge(map, x + 1, y) ||
        isBridge(map, x, y + 1) ||
        isBridge(map, x + 1, y + 1)
      )
    )
      return null;
    return SQUARE.map((corner) => {
      const tile = { x: x + corner.x, y: y + corner.y };
      const terrain = terrainAt(map, tile.x, tile.y);
      const isDry = isWater[terrain] === false;
      const hasDeck =
        isRoad[terrain] ||
        (isDry && EDGE_STEPS.some((it) => isBridge(map, tile.x + it.x, tile.y + it.y)));
      return hasDeck ? heightAt(map, tile) : null;
    });
  }
  return {
    roads: looks.flatMap((_, i) => (isRoad[i] ? [i] : [])),
    isWater: (map, { x, y }) => isWater[terrainAt(map, x, y)] === true,
    wayAcross,
    waterUnder,
    deckOver,
  };
}

/** The height of a deck at a place in its square, by bilinear weights, or `null` beside it. */
export function heightOnDeck(deck: Deck, { x, y }: Tile): number | null {
  let [sum, weights] = [0, 0];
  for (const [i, corner] of SQUARE.entries()) {
    const weight = deck[i] === null ? 0 : (corner.x ? x : 1 - x) * (corner.y ? y : 1 - y);
    sum += weight * (deck[i] ?? 0);
    weights += weight;
  }
  return weights > 0.2 ? sum / weights : null;
}
