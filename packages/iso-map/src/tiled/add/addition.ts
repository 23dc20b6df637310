export const ADDED_LAYER = 'Added';

/** What is done to a map's file, in the terms of Tiled's JSON. */
export interface Addition {
  /** An object layer, to go on top. */
  readonly layer: { readonly objects: readonly object[] };
  /** The map's new `nextlayerid` and `nextobjectid`. */
  readonly counters: Readonly<Record<string, number>>;
  /** What goes before each relative path: nothing, or a path that ends in a slash. */
  readonly folder: string;
}
