import { highestBit, LAST_BIT, WORD_BITS } from '../../../map/bits';
import type { Disc } from '../../discs';
import { CENTER, type ShadowMasks } from './masks';

// What `beams.ts` finds, many times faster, for radii under 16. A row of the window round the viewer
// is one word, and the shadow of each wall in it is looked up as masks for the rows behind.
// The viewer's own row of the window starts at bit `shift` of word `origin` of the occluders.

/** The viewer's column, `CENTER`, with all bits below it, and with all above. */
const LEFT_HALF = 0x0000_ffff;
const RIGHT_HALF = -0x8000;

/** Whether any wall is in the square round the disc. */
export function hasWalls(
  opaque: Int32Array,
  origin: number,
  shift: number,
  stride: number,
  { reach, window }: Disc,
): boolean {
  // In a wood, the viewer's own row settles it.
  if (joinWords(opaque[origin], opaque[origin + 1], shift) & window[0]) return true;
  let low = 0;
  let high = 0;
  const span = Math.imul(reach, stride);
  for (
    let at = (origin - span) | 0, last = (origin + span) | 0;
    at <= last;
    at = (at + stride) | 0
  ) {
    low |= opaque[at];
    high |= opaque[(at + 1) | 0];
  }
  return (joinWords(low, high, shift) & window[0]) !== 0;
}

/**
 * Goes from the viewer's row outwards, `step` words at a time, and writes what shows of row `dy`
 * to `view[ownRow + side * dy]`. Returns the number of rows, past which all is hidden.
 */
export function castHalf(
  opaque: Int32Array,
  origin: number,
  shift: number,
  step: number,
  { disc, ofWall, ofPinch, hidden }: ShadowMasks,
  view: Int32Array,
  ownRow: number,
  side: number,
): number {
  const { masks: wallMasks, casters: wallCasters } = ofWall;
  const rows = disc.length;
  // The walls of the last two rows, and the open tiles in sight in the last.
  let walls1 = joinWords(opaque[origin - step], opaque[origin - step + 1], shift);
  let walls2 = 0;
  let floor1 = 0;
  // Those two of the last row, moved outward.
  let behindWall1 = 0;
  let behindFloor1 = 0;
  for (let dy = 0, at = origin; dy < rows; dy++, at = (at + step) | 0) {
    const inRange = disc[dy];
    // A viewer's own tile does not stop its sight.
    const walls = joinWords(opaque[at], opaque[(at + 1) | 0], shift) & inRange & ~(dy ? 0 : CENTER);
    const behindWall = outward(walls);
    // A wall adds no shadow if both its sides towards the viewer are covered.
    const covered = dy === 0 ? behindWall : (behindWall | CENTER) & walls1;
    addShadows(hidden, wallMasks, walls & ~covered & wallCasters[dy], dy);
    const pinches = behindWall & walls1 & ~behindWall1;
    if (pinches) addShadows(hidden, ofPinch.masks, pinches & ofPinch.casters[dy], dy);

    // Rays reach what is not hidden, and the open tiles among that show the walls that they face.
    const reached = inRange & ~hidden[dy];
    hidden[dy] = 0;
    const floor = reached & ~walls;
    const behindFloor = outward(floor);
    let shown = reached | (walls & (floor1 | behindFloor));
    const corners = walls & behindWall & walls1 & walls2 & behindFloor1;
    if (corners) shown |= corners & ((RIGHT_HALF & (walls << 2)) | (LEFT_HALF & (walls >> 2)));
    view[(ownRow + Math.imul(side, dy)) | 0] = shown;

    if (floor === 0 && clearIfAllHidden(hidden, disc, dy + 1)) return dy + 1;
    walls2 = walls1;
    walls1 = walls;
    floor1 = floor;
    behindWall1 = behindWall;
    behindFloor1 = behindFloor;
  }
  return rows;
}

function addShadows(hidden: Int32Array, masks: Int32Array, casters: number, dy: number): void {
  const rows = hidden.length;
  for (let rest = casters; rest; ) {
    const bit = highestBit(rest);
    rest ^= 1 << bit;
    const start = Math.imul(Math.imul(dy, WORD_BITS) + bit, rows);
    for (let row = dy; row < rows; row++) hidden[row] |= masks[(start + row) | 0];
  }
}

function clearIfAllHidden(hidden: Int32Array, disc: Int32Array, firstRow: number): boolean {
  for (let row = firstRow; row < disc.length; row++) if (hidden[row] !== disc[row]) return false;
  for (let row = firstRow; row < disc.length; row++) hidden[row] = 0;
  return true;
}

/** Each tile moved one column away from the viewer's. */
function outward(tiles: number): number {
  return ((tiles & RIGHT_HALF) << 1) | ((tiles & LEFT_HALF) >> 1);
}

/** The 32 bits from bit `shift` of two neighbouring words. Two steps, as a shift by 32 does nothing. */
function joinWords(low: number, high: number, shift: number): number {
  return (low >>> shift) | ((high << 1) << (LAST_BIT - shift));
}
