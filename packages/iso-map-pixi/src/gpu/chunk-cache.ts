import { type Camera, type Chunk, chunksTouching, type TileRect } from '@x/iso-map';

/** What has been built for chunks, kept for the ones most lately drawn. */
export interface ChunkCache<Built> {
  /** What each chunk has, built now if need be. */
  readonly get: (chunks: readonly Chunk[], build: (chunk: Chunk) => Built) => Built[];
  readonly invalidate: (rects: readonly TileRect[]) => void;
  readonly destroy: () => void;
}

/** The chunks kept beside those in view: enough to pan and zoom back without building. */
const SPARE = 128;

/** Chunks of about a page's size, so that painting one neither builds nor draws much beside it. */
export function chunkCells({ projection, zoom }: Camera): number {
  return projection.tileWidth * zoom >= 16 ? 16 : 32;
}

const keyOf = ({ x, y, width, height, step }: Chunk): string =>
  `${x} ${y} ${width} ${height} ${step}`;

export function createChunkCache<Built>(destroy: (built: Built) => void): ChunkCache<Built> {
  // A Map lists its entries in the order that they were set, so the least lately used is first.
  const entries = new Map<string, { readonly chunk: Chunk; readonly built: Built }>();
  function remove(key: string): void {
    const entry = entries.get(key);
    if (entry) destroy(entry.built);
    entries.delete(key);
  }
  return {
    get(chunks, build) {
      const found = chunks.map((chunk) => {
        const key = keyOf(chunk);
        const entry = entries.get(key) ?? { chunk, built: build(chunk) };
        entries.delete(key);
        entries.set(key, entry);
        return entry.built;
      });
      for (const key of entries.keys()) {
        if (entries.size <= chunks.length + SPARE) break;
        remove(key);
      }
      return found;
    },
    invalidate(rects) {
      if (rects.length === 0) return;
      const kept = Array.from(entries.values(), ({ chunk }) => chunk);
      for (const chunk of chunksTouching(kept, rects)) remove(keyOf(chunk));
    },
    destroy() {
      for (const key of entries.keys()) remove(key);
    },
  };
}
