import { bitRange, highestBit, LAST_BIT, lowestBit, WORD_BITS, WORD_SHIFT } from '../map/bits';
import { areEqualChunks, CHUNK_SIDE, orChunks } from './chunks';
import type { Fog, FogChunk } from './model';
import { paddedIndex } from './padded';
import { chunkIndex, type Stencil } from './stencil';

/**
 * The next fog, in which what was stamped is visible, or `fog` if that is the same. The stencil is
 * left blank.
 */
export function liftStencil(stencil: Stencil, fog: Fog): Fog {
  const { width, height, markedBands, blankBand } = stencil;
  const unseen = blankBand.slice();
  const visibleChunks = new Array<FogChunk[]>(fog.exploredChunks.length);
  const exploredChunks = fog.exploredChunks.slice();
  let hasExplored = false;
  for (let band = 0; band < fog.exploredChunks.length; band++) {
    visibleChunks[band] = unseen;
    if (!markedBands[band + 1]) continue;
    markedBands[band + 1] = 0;
    const visible = blankBand.slice();
    const explored = exploredChunks[band].slice();
    visibleChunks[band] = visible;
    if (!liftBand(stencil, band, visible, explored)) continue;
    exploredChunks[band] = explored;
    hasExplored = true;
  }
  if (hasExplored) return { width, height, exploredChunks, visibleChunks };
  const isSame = areEqualChunks(visibleChunks, fog.visibleChunks);
  return isSame ? fog : { width, height, exploredChunks: fog.exploredChunks, visibleChunks };
}

/** Cuts the marked chunks of a band out of the stencil. True if they explore a new tile. */
function liftBand(
  stencil: Stencil,
  band: number,
  visible: FogChunk[],
  explored: FogChunk[],
): boolean {
  const { words, stride, markedRows } = stencil;
  eraseOverhang(stencil, band);
  let hasExplored = false;
  for (let column = 0; column < visible.length; column++) {
    const rows = markedRows[chunkIndex(stride, band, column)];
    if (!rows) continue;
    markedRows[chunkIndex(stride, band, column)] = 0;
    const first = lowestBit(rows);
    const last = highestBit(rows);
    const known = explored[column] ?? stencil.blankChunk;
    const chunk = stencil.blankChunk.slice();
    let seen = 0;
    let fresh = 0;
    let at = paddedIndex(stride, column * WORD_BITS, band * CHUNK_SIDE + first);
    for (let row = first; row <= last; row++, at = (at + stride) | 0) {
      const word = words[at];
      words[at] = 0;
      chunk[row] = word;
      seen |= word;
      fresh |= word & ~known[row];
    }
    if (seen) visible[column] = chunk;
    if (fresh) {
      explored[column] = orChunks(known, chunk);
      hasExplored = true;
    }
  }
  return hasExplored;
}

/** Erases what was stamped off the map, within the last chunks of a band. */
function eraseOverhang(stencil: Stencil, band: number): void {
  const { words, stride, width, height, markedRows } = stencil;
  const top = band * CHUNK_SIDE;
  if (top + CHUNK_SIDE > height) words.fill(0, paddedIndex(stride, 0, height));
  if (!markedRows[chunkIndex(stride, band, (width - 1) >> WORD_SHIFT)]) return;
  const onMap = bitRange(0, (width - 1) & LAST_BIT);
  for (let y = top; y < top + CHUNK_SIDE; y++) words[paddedIndex(stride, width - 1, y)] &= onMap;
}
