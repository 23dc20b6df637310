import { type CutOff, findCutOff, type IsoMap, type Tile } from '@x/iso-map';

/** Where play begins: the castle, or else the first start. */
export function homeOf({ castle, starts }: IsoMap): Tile | undefined {
  return castle ?? starts?.[0];
}

/** Such as `219 chests and 1 stronghold`, or `''` if nothing is cut off. */
export function countCutOff({ chests, strongholds, starts = [] }: CutOff): string {
  const counts = Object.entries({ start: starts, stronghold: strongholds, chest: chests })
    .filter(([, { length }]) => length > 0)
    .map(([noun, { length }]) => `${length} ${noun}${length > 1 ? 's' : ''}`);
  return new Intl.ListFormat('en-GB').format(counts);
}

/** The same for a whole map, which needs no search if it has no home. */
export function countCutOffAtHome(map: IsoMap): string {
  const from = homeOf(map);
  return from ? countCutOff(findCutOff(map, { from })) : '';
}
