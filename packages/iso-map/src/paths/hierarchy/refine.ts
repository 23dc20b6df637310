import type { Tile } from '../../map/model';
import { Direction, stepOffset, stepX, stepY } from '../directions';
import { type Exit, tilesTo } from '../routes/exits';
import { cellOf, type Hop, type Leg } from './legs';
import { Arrival, arrivalAt, ClusterSize } from './model';
import type { Itinerary } from './portal-search';

/** The tiles of an itinerary, read from the clusters' fields with no search. */
export function refine({ first, between, last }: Itinerary<Leg<Exit>>): Tile[] {
  const tiles = tilesTo(first.end);
  followHop(tiles, first);
  for (const hop of between) {
    // Steps along the border to reach the portal itself may be wasted. They lie in this hop's
    // cluster too, so its field does as well or better from where they began.
    while (tiles.length > 1 && leadsFrom(hop, tiles[tiles.length - 2])) tiles.pop();
    followHop(tiles, hop);
  }

  // Fields are read towards their portals, so the last leg is walked from the goal and turned round.
  const tail = [last.end];
  followHop(tail, last);
  // Both parts end on the portal, and may have come to it by the same steps.
  while (isSameTile(tiles.at(-2), tail.at(-2))) {
    tiles.pop();
    tail.pop();
  }
  for (let i = tail.length - 2; i >= 0; i--) tiles.push(tail[i]);
  return tiles;
}

const isSameTile = (a?: Tile, b?: Tile): boolean => a !== undefined && a.x === b?.x && a.y === b.y;

/** Walks on from the last tile to a hop's portal. */
function followHop(tiles: Tile[], hop: Hop): void {
  let { x, y } = tiles[tiles.length - 1];
  const { fields } = hop;
  for (let cell = cellOf(hop, x, y); ; ) {
    const arrival = arrivalAt(fields, cell);
    if (arrival === Direction.None) return;
    cell -= stepOffset(arrival, ClusterSize.Side);
    x -= stepX(arrival);
    y -= stepY(arrival);
    tiles.push({ x, y });
  }
}

function leadsFrom(hop: Hop, { x, y }: Tile): boolean {
  const { cluster } = hop;
  const isInside =
    x >= cluster.x &&
    y >= cluster.y &&
    x < cluster.x + ClusterSize.Side &&
    y < cluster.y + ClusterSize.Side;
  return isInside && arrivalAt(hop.fields, cellOf(hop, x, y)) !== Arrival.Never;
}
