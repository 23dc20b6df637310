/** Input past any of these is refused, as is a map of over 4096 tiles a side. */
export const TILED_LIMITS = {
  /** Of a map, a tileset or a template. */
  fileBytes: 134_217_728,
  /** XML elements, or JSON objects and arrays. The oldest encoding takes an element a cell. */
  elements: 1_200_000,
  /** Over all tile layers, empty cells included: eight layers of the largest map. */
  cells: 134_217_728,
  /** Characters in a name, a class or a path. */
  nameLength: 4096,
} as const;
