/** Input past any of these is refused, as is a map of over 4096 tiles a side. */
export const TILED_LIMITS = {
  /** Of a map, a tileset or a template. */
  fileBytes: 134_217_728,
  /** XML elements, or JSON objects and arrays. The oldest encoding takes an element a cell. */
  elements: 1_200_000,
  /** In a JSON file, not counting the cells of its layers. */
  values: 3_000_000,
  /** Layers, objects, tilesets and tiles with a class or properties, together, in one file. */
  entries: 100_000,
  /** Over all tile layers, empty cells included: eight layers of the largest map. */
  cells: 134_217_728,
  /** Characters in a name, a class or a path. */
  nameLength: 4096,
} as const;
