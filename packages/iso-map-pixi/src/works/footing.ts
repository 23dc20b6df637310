import type { IsoMap, Theme } from '@x/iso-map';
import { surfaceHeight, surfaceOf } from '@x/iso-map/internal';
import type { Texture } from 'pixi.js';
import { readLooks } from '../ground/looks';
import { type Deck, findBridges, heightOnDeck } from './bridges';

/** The height that something stands at: a bridge's deck, or else the ground. */
export type Footing = (x: number, y: number) => number;

/** Returns the footing on a map, which it keeps until it is asked about another. */
export function createFootings(
  textures: ReadonlyMap<string, Texture>,
  theme: Theme,
): (map: IsoMap) => Footing {
  let last: { map: IsoMap; footing: Footing } | undefined;
  function footingOn(map: IsoMap): Footing {
    const bridges = findBridges(readLooks(map.terrainTypes, textures, theme));
    const isRoad = Uint8Array.from(map.terrainTypes, (_, i) => +bridges.roads.includes(i));
    const surface = surfaceOf(map);
    const { width, height, terrain } = map;
    const decks = new Map<number, Deck | null>();
    return (x, y) => {
      const left = Math.max(Math.min(Math.floor(x), width - 2), 0);
      const top = Math.max(Math.min(Math.floor(y), height - 2), 0);
      const at = top * width + left;
      // Nearly all that stands is far from any road.
      const roads =
        isRoad[terrain[at]] |
        isRoad[terrain[at + 1]] |
        isRoad[terrain[at + width]] |
        isRoad[terrain[at + width + 1]];
      if (roads && !decks.has(at)) decks.set(at, bridges.deckOver(map, { x: left, y: top }));
      const deck = roads ? decks.get(at) : null;
      return (
        (deck && heightOnDeck(deck, { x: x - left, y: y - top })) ?? surfaceHeight(surface, x, y)
      );
    };
  }
  return (map) => {
    if (last?.map !== map) last = { map, footing: footingOn(map) };
    return last.footing;
  };
}
