import type { Theme } from '@x/iso-map';
import { DEFAULT_SIDE, STRONGHOLD_SIDE } from '@x/iso-map/internal';
import { Color } from 'pixi.js';

/** Colours that are easy to tell apart on grass, sand and stone. A side named after one gets it. */
const PALETTE = {
  blue: '#3568c4',
  red: '#c2302b',
  yellow: '#e8b81f',
  purple: '#8a45b8',
  cyan: '#22b5c4',
  orange: '#ea7a1e',
  green: '#1f9a48',
  pink: '#e86aa6',
  white: '#ecebe6',
  black: '#34323a',
};
/** Names that differ in their last letter, such as p1 and p2, are this many degrees of hue apart. */
const GOLDEN_ANGLE = 137.5;

/** The colour that a side wears. It depends on the name alone, so all peers see the same. */
export type SideColors = (side: string) => string;

export function createSideColors(given: ReadonlyMap<string, string>, theme: Theme): SideColors {
  const worn = new Map([
    ...Object.entries(PALETTE),
    [DEFAULT_SIDE, theme.castle.roof],
    [STRONGHOLD_SIDE, theme.stronghold.roof],
    ...given,
  ]);
  return (side) => {
    const color = worn.get(side) ?? colorFromName(side);
    worn.set(side, color);
    return color;
  };
}

function colorFromName(name: string): string {
  const hash = [...name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 65521, 0);
  return new Color({ h: (hash * GOLDEN_ANGLE) % 360, s: 70, l: 46 }).toHex();
}
