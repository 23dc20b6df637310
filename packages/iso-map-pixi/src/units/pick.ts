import type { Point } from '@x/iso-map';
import { type Box, meets } from '../gpu/box';
import type { Crowd } from './crowd';

/** However small a unit is drawn, a click may miss it by this many pixels. */
const LEEWAY = 4;

/** The part of the viewport that a unit's body takes, without its arms and weapons. */
function bodyBox({ outfits, screenX, screenY, unitPixels, enlargement }: Crowd, i: number): Box {
  const { look, scale, radius } = outfits[i];
  const reach = radius * enlargement * unitPixels;
  const top = screenY[i] - look.height * scale * enlargement * unitPixels;
  return {
    left: screenX[i] - reach,
    top,
    right: screenX[i] + reach,
    bottom: screenY[i] + reach / 2,
  };
}

/** Of the units at a point, the place in `poses` of the one whose middle is nearest; or −1. */
export function findUnitAt(crowd: Crowd, { x, y }: Point): number {
  const near = { left: x - LEEWAY, top: y - LEEWAY, right: x + LEEWAY, bottom: y + LEEWAY };
  let [found, least] = [-1, Infinity];
  for (const i of crowd.order) {
    const box = bodyBox(crowd, i);
    if (!meets(box, near)) continue;
    const distance = Math.hypot(x - crowd.screenX[i], y - (box.top + box.bottom) / 2);
    if (distance <= least) [found, least] = [i, distance];
  }
  return found;
}

/** The ids of those that a box of the viewport touches, ascending. */
export function findUnitsIn(crowd: Crowd, box: Box): number[] {
  const touched = crowd.order.filter((i) => meets(bodyBox(crowd, i), box));
  return Array.from(touched.sort(), (i) => crowd.poses.ids[i]);
}
