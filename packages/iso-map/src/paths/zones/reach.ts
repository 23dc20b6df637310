import { NO_REGION, type Regions, regionAt } from '../../reach/regions';
import type { NavGrid } from '../model';
import { pathScratch } from '../scratch';
import type { Zones } from './model';

/** Where routes from some tiles can lead: into those of the regions that it `includes`. */
export interface Reach {
  readonly regions: Regions;
  readonly includes: (region: number) => boolean;
}

/** A crowd asks from the same few zones again and again. */
const MAX_KEPT_FLOODS = 32;

/** It takes no search of tiles. Closed sources lead nowhere. */
export function reachFrom(
  { regions, zones }: Pick<NavGrid, 'regions' | 'zones'>,
  sources: readonly number[],
): Reach {
  const homes: number[] = [];
  for (const source of sources) {
    const home = regionAt(zones ?? regions, source);
    if (home !== NO_REGION && !homes.includes(home)) homes.push(home);
  }
  if (!zones) return { regions, includes: (region) => homes.includes(region) };
  let floods: Uint8Array[] | undefined;
  const includes = (zone: number): boolean => {
    if (zone === NO_REGION) return false;
    if (homes.includes(zone)) return true;
    floods ??= homes.map((home) => keptFlood(zones, home));
    return floods.some((flood) => flood[zone]);
  };
  return { regions: zones, includes };
}

export const reaches = ({ regions, includes }: Reach, tile: number): boolean =>
  includes(regionAt(regions, tile));

function keptFlood(zones: Zones, home: number): Uint8Array {
  const { zoneFloods } = pathScratch();
  let kept = zoneFloods.get(zones);
  if (!kept || kept.size > MAX_KEPT_FLOODS) {
    kept = new Map();
    zoneFloods.set(zones, kept);
  }
  const flood = kept.get(home) ?? floodZones(zones, home);
  kept.set(home, flood);
  return flood;
}

/** By zone, 1 if one-way steps lead there from this one. */
function floodZones({ firstOnward, onward }: Zones, home: number): Uint8Array {
  const reached = new Uint8Array(firstOnward.length - 1);
  reached[home] = 1;
  const queue = [home];
  for (const zone of queue) {
    for (let i = firstOnward[zone]; i < firstOnward[zone + 1]; i++) {
      if (!reached[onward[i]]) queue.push(onward[i]);
      reached[onward[i]] = 1;
    }
  }
  return reached;
}
