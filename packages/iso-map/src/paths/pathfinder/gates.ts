import { scratch } from '@x/core/internal';
import { type Built, isOpenTo } from '../../map/footprints';
import type { Building } from '../../map/model';
import type { CostMap } from '../model';

type Gateways = CostMap['gateways'];

/** In place of a side: one to whom even shut gates are open. */
const EVERYONE = 0;

/** The gates of a list of buildings, and their tiles for each side that has been asked about. */
interface KnownGates {
  readonly gates: readonly Building[];
  readonly bySide: Map<string | null | typeof EVERYONE, Gateways>;
}

/** A game asks in every tick, so a long list of buildings is read only once. */
const createKnownGates = (): WeakMap<readonly Building[], KnownGates> => new WeakMap();

function knownGates({ buildings }: Built): KnownGates {
  const all = scratch(createKnownGates);
  let known = all.get(buildings);
  if (!known) {
    known = { gates: buildings.filter((it) => it.openTo !== undefined), bySide: new Map() };
    all.set(buildings, known);
  }
  return known;
}

/** The buildings that are gates, open or shut. */
export const gatesOf = (map: Built): readonly Building[] => knownGates(map).gates;

/** The tiles of the gates that a side may pass. */
export function findGateways(map: Built, side: string | null | typeof EVERYONE): Gateways {
  const { gates, bySide } = knownGates(map);
  if (!bySide.has(side)) {
    const open = gates.filter((gate) => side === EVERYONE || isOpenTo(gate, side));
    bySide.set(side, toGateways(map, open));
  }
  return bySide.get(side);
}

/** The tiles of every gate, open or shut. */
export const allGateways = (map: Built): Gateways => findGateways(map, EVERYONE);

function toGateways(map: Built, gates: readonly Building[]): Gateways {
  if (!gates.length) return undefined;
  const gateways: Record<number, true> = {};
  for (const { x, y, width, height } of gates) {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) gateways[row * map.width + column] = true;
    }
  }
  return gateways;
}
