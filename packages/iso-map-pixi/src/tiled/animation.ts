import { type Box, EVERYWHERE } from '../gpu/box';
import { type Decal, frameAt } from './decal';

/** Remembers which pages were painted with animated tiles. */
export interface Animation {
  readonly note: (page: Box, decals: ReadonlySet<Decal>) => void;
  /** The pages on which a frame differs between two times, which it then forgets. */
  readonly advance: (from: number, to: number) => Box[];
}

/** Several times the pages that are kept. */
const MAX_PAGES = 1024;

export function createAnimation(): Animation {
  const pages = new Map<string, { readonly box: Box; readonly decals: ReadonlySet<Decal> }>();
  const all = new Set<Decal>();
  return {
    note(box, decals) {
      if (decals.size) pages.set(`${box.left} ${box.top} ${box.right}`, { box, decals });
      for (const decal of decals) all.add(decal);
    },
    advance(from, to) {
      if (pages.size > MAX_PAGES) {
        pages.clear();
        return [EVERYWHERE];
      }
      const changed = [...all].filter((decal) => frameAt(decal, from) !== frameAt(decal, to));
      const due = [...pages].filter(([, { decals }]) => changed.some((it) => decals.has(it)));
      for (const [key] of due) pages.delete(key);
      return due.map(([, { box }]) => box);
    },
  };
}
