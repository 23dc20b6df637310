import { scratch } from '@x/core/internal';

interface Tables {
  readonly predefinedFse: Int32Array[];
}

const createTables = (): Tables => ({ predefinedFse: [] });

/** Lookup tables, each of which is built on first use. */
export function compressionScratch(): Tables {
  return scratch(createTables);
}
