import { createOccluders, type Occluders, updateOccluders } from '../../fog/occlusion/occluders';
import type { IsoMap } from '../../map/model';
import { unitScratch } from '../scratch';

/** For a line of sight where nobody has said what stops one: the map's blocked tiles. */
export function occludersOf(map: IsoMap): Occluders {
  const memory = unitScratch();
  memory.occluders = memory.occluders
    ? updateOccluders(memory.occluders, map)
    : createOccluders(map);
  return memory.occluders;
}
