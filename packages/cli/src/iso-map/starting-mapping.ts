import type { TiledAssumption } from '@x/iso-map/tiled';

interface Entry {
  terrain?: string | null;
  blocked?: boolean;
}

/** JSON that says outright all that was assumed, to be corrected. What `given` says comes with it. */
export function writeStartingMapping(
  assumptions: readonly TiledAssumption[],
  given: object,
): string {
  const entries = new Map<string, Entry>();
  for (const { kind, key, terrain } of assumptions.toSorted((a, b) => b.count - a.count)) {
    if (key === undefined) continue;
    const entry = entries.get(key) ?? {};
    if (kind === 'collision') entry.blocked = true;
    // A tile that is ground anywhere must stay so, or its cells would be empty.
    else entry.terrain = terrain ?? entry.terrain ?? null;
    entries.set(key, entry);
  }
  const mapping = new Map<string, unknown>(Object.entries(given));
  for (const [key, entry] of entries) {
    const known = mapping.get(key);
    const both = { ...entry, ...(known === undefined ? {} : toEntry(known)) };
    mapping.set(key, both.blocked === undefined ? both.terrain : both);
  }
  return `${JSON.stringify(Object.fromEntries(mapping), null, 2)}\n`;
}

function toEntry(value: unknown): object {
  if (value === 'blocked') return { blocked: true };
  return typeof value === 'object' && value ? value : { terrain: value };
}
