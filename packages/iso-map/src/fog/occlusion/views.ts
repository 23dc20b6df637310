import { MAX_MAP_SIDE } from '../../map/model';
import type { Disc } from '../discs';
import { hashTo } from '../hash';
import type { Stencil } from '../stencil';
import type { Occluders } from './occluders';
import type { ShadowMasks } from './window/masks';
import { castWindow, stampWindow, WindowView } from './window/view';

/**
 * A cache of what is seen from a tile within a radius. A unit takes many ticks to cross a tile, and
 * others follow it there, so most sources of every side find their view in it.
 */
export interface Views {
  /** Those for which the records hold. */
  readonly occluders: Occluders;
  /** A ring, in which each new record replaces the oldest. */
  readonly records: Int32Array;
  /** Where the next record goes. */
  next: number;
  /** By the hash of a key, where its record was put. Another may have replaced it since. */
  readonly places: Int32Array;
  /** By squared radius. */
  readonly masks: (ShadowMasks | undefined)[];
}

/** The words of a record. */
enum Field {
  Key = 0,
  /** 1 if no wall is near, so that there is no view to keep. */
  IsWholeDisc = 1,
  View = 2,
}

const RECORD_LENGTH = Field.View + WindowView.Length;

/** Enough for eight sides, each with as many sources as the one at hand. */
const RECORDS_A_SOURCE = 8;
const MIN_RECORDS = 1 << 8;
const MAX_RECORDS = 1 << 16;
/** Few keys share a place if most places are free. */
const PLACES_A_RECORD = 4;

/** Views with room for this many sources. They forget what was seen past other occluders. */
export function prepareViews(last: Views | undefined, occluders: Occluders, count: number): Views {
  const wanted = Math.min(Math.max(RECORDS_A_SOURCE * count, MIN_RECORDS), MAX_RECORDS);
  if (last && last.records.length >= wanted * RECORD_LENGTH) {
    return last.occluders === occluders
      ? last
      : { ...last, occluders, places: last.places.fill(0) };
  }
  const capacity = 1 << Math.ceil(Math.log2(wanted));
  return {
    occluders,
    records: new Int32Array(capacity * RECORD_LENGTH),
    next: 0,
    places: new Int32Array(capacity * PLACES_A_RECORD),
    masks: last?.masks ?? [],
  };
}

/**
 * Stamps what is seen from a tile of the map, of a disc that fits the window. If no wall is near,
 * it stamps nothing and returns false.
 */
export function stampView(
  stencil: Stencil,
  views: Views,
  x: number,
  y: number,
  disc: Disc,
): boolean {
  const { records, places, occluders, masks } = views;
  const key = (Math.imul(disc.square * MAX_MAP_SIDE + y, MAX_MAP_SIDE) + x) | 0;
  const hash = hashTo(key, places.length);
  // A place is the end of its record, so that 0 is none.
  let record = places[hash] - RECORD_LENGTH;
  if (record < 0 || records[record + Field.Key] !== key) {
    record = views.next;
    places[hash] = record + RECORD_LENGTH;
    views.next = places[hash] < records.length ? places[hash] : 0;
    const view = record + Field.View;
    const hasWalls = castWindow(occluders.opaque, stencil.stride, x, y, disc, masks, records, view);
    records[record + Field.Key] = key;
    records[record + Field.IsWholeDisc] = hasWalls ? 0 : 1;
  }
  if (records[record + Field.IsWholeDisc]) return false;
  stampWindow(stencil, x, y, disc, records, record + Field.View);
  return true;
}
