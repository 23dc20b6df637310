import { Board, Tip, Word } from './layout';
import { type BoardTables, Shade, shadowOf } from './tables';

// What `beams.ts` finds, for the radii of most units, with hardly a branch.

const SECOND_COLUMN = 0x0202_0202;
const SECOND_ROW = 0xff00;

/** Each tile moved one column away from the viewer. */
const outward = (tiles: number): number => (tiles << 1) & ~Board.FirstColumn;

/** Each tile of a word moved one row away, with the last row of the word `before` coming in. */
const onward = (tiles: number, before: number): number => (tiles << 8) | (before >>> 24);

/**
 * Writes what shows of the boards of `walls` within a disc to `view`, from `start`. Returns the
 * tips that show.
 */
export function castBoards(
  { ofWalls, ofPinches, discs }: BoardTables,
  walls: Int32Array,
  square: number,
  view: Int32Array,
  start: number,
): number {
  const nearDisc = discs[2 * square];
  const farDisc = discs[2 * square + Word.Far];
  let tips = 0;
  for (let board = 0; board < Word.Count; board += 2) {
    const near = walls[board];
    const far = walls[board | Word.Far];
    let nearHidden = shadowOf(ofWalls, Shade.NearOnNear, near);
    let farHidden =
      shadowOf(ofWalls, Shade.NearOnFar, near) | shadowOf(ofWalls, Shade.FarOnFar, far);

    // A nook has a wall on both of its sides towards the viewer. With none between them, it is a pinch.
    const nearNooks = outward(near) & onward(near, 0);
    const farNooks = outward(far) & onward(far, near);
    const nearPinches = nearNooks & ~outward(onward(near, 0));
    const farPinches = farNooks & ~outward(onward(far, near));
    if (nearPinches | farPinches) {
      nearHidden |= shadowOf(ofPinches, Shade.NearOnNear, nearPinches);
      farHidden |= shadowOf(ofPinches, Shade.NearOnFar, nearPinches);
      farHidden |= shadowOf(ofPinches, Shade.FarOnFar, farPinches);
    }

    // A room's corner has a second wall along each side, which may lie on a neighbouring board.
    const nearCorners =
      nearNooks &
      (outward(outward(near)) | (walls[board ^ Word.Left] & SECOND_COLUMN)) &
      ((near << 16) | (walls[board ^ Word.Up] & SECOND_ROW));
    const farCorners =
      farNooks &
      (outward(outward(far)) | (walls[(board ^ Word.Left) | Word.Far] & SECOND_COLUMN)) &
      ((far << 16) | (near >>> 16));

    // Rays reach what is not hidden, and the open tiles among that show the walls that they face.
    const nearFloor = ~(nearHidden | near);
    const farFloor = ~(farHidden | far);
    const nearFaces = near & facedBy(nearFloor, 0, nearCorners);
    const farFaces = far & facedBy(farFloor, nearFloor, farCorners);
    view[(start + board) | 0] = nearDisc & (~nearHidden | nearFaces);
    view[(start + board + Word.Far) | 0] = farDisc & (~farHidden | farFaces);
    // A tip shows if the last tile of its axis, (7, 0) or (0, 7), is such an open one.
    tips |=
      ((((nearFloor >> 7) & 1) * Tip.AlongX) | (((farFloor >> 24) & 1) * Tip.AlongY)) << board;
  }
  return square === Board.LargestSquare ? tips : 0;
}

/** The tiles behind these open ones: along either axis or, for `corners`, diagonally. */
function facedBy(floor: number, floorBefore: number, corners: number): number {
  const behind = onward(floor, floorBefore);
  return behind | outward(floor) | (outward(behind) & corners);
}
