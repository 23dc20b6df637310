export type { TiledFiles } from './document/external';
export * from './export/export-tiled';
export { importTiled } from './import/import-tiled';
export type { ImportTiledOptions } from './import/options';
export type * from './import/result';
export type { MappedTerrain, TerrainMapping } from './import/terrain-mapping';
export type { TiledTile } from './import/tilesets';
export { TILED_LIMITS } from './limits';
