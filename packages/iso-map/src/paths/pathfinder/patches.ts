import type { MapSize } from '../../map/model';
import type { LinkPatch, SearchGrid } from '../model';
import { pathScratch } from '../scratch';

// Copying a large map's links would take longer than all the rest of an update. So an updated
// pathfinder shares the old links and lists what differs, and searches read one patched copy.

export interface PatchedLinks {
  readonly links: Uint16Array;
  applied: readonly LinkPatch[];
  /** What each of those replaced, so that sides, whose last patches differ, can take turns. */
  readonly covered: Uint16Array[];
}

type Linked = Pick<SearchGrid, 'links' | 'patches'>;

/** A grid's links with its patches applied. They are valid until this is next called. */
export function currentLinks({ links, patches }: Linked): Uint16Array {
  if (!patches.length) return links;
  const { patchedLinks } = pathScratch();
  let copy = patchedLinks.get(links);
  if (!copy) {
    copy = { links: links.slice(), applied: [], covered: [] };
    patchedLinks.set(links, copy);
  }
  const { applied } = copy;
  // Lists only grow, so two that have the same patch in one place are the same up to there.
  let shared = Math.min(applied.length, patches.length);
  while (shared && patches[shared - 1] !== applied[shared - 1]) shared--;
  for (let i = applied.length - 1; i >= shared; i--)
    copy.links.set(copy.covered[i], applied[i].start);
  for (let i = shared; i < patches.length; i++) {
    const { start, values } = patches[i];
    copy.covered[i] = copy.links.slice(start, start + values.length);
    copy.links.set(values, start);
  }
  copy.applied = patches;
  return copy.links;
}

/** More patches. Once there are more than `most`, they are merged into links of their own. */
export function addPatches(old: Linked, added: readonly LinkPatch[], most: number): Linked {
  const patched = { links: old.links, patches: [...old.patches, ...added] };
  if (patched.patches.length <= most) return patched;
  return { links: currentLinks(patched).slice(), patches: [] };
}

/** The steps into each tile. With no barriers, they are the steps out of it. */
export function backwardHalf({ width, height }: MapSize, links: Uint16Array): Uint16Array {
  return links.length > width * height ? links.subarray(width * height) : links;
}

/** Links that have gained their backward half with a map's first barrier, or lost it with the last. */
export function resizeLinks(old: SearchGrid, length: number): Linked {
  if (old.links.length === length) return old;
  const forward = currentLinks(old).subarray(0, old.terrain.length);
  const links = new Uint16Array(length);
  for (let start = 0; start < length; start += forward.length) links.set(forward, start);
  return { links, patches: [] };
}
