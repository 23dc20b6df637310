export { addToTiled, type TiledAdditions } from './add/add-to-tiled';
export type {
  ArtBrush,
  ArtFrames,
  ArtLayer,
  ArtObject,
  ArtQuad,
  ArtTile,
  TiledArt,
  TilePicture,
} from './art/model';
export type { TiledFiles } from './document/external';
export {
  defaultExportTiledOptions,
  type ExportTiledOptions,
  exportTiled,
  type TiledExport,
} from './export/export-tiled';
export { exportHeights, type HeightRange, importHeights } from './heights/heights';
export { describeAssumptions, type TiledAssumption } from './import/assumptions';
export { importTiled } from './import/import-tiled';
export { listTiledTiles, type TileInUse } from './import/list-tiles';
export { defaultImportTiledOptions, type ImportTiledOptions } from './import/options';
export type { TiledImport, TiledObject, UnusedLayer, UnusedObject } from './import/result';
export { type Stagger, tiledCellToTile } from './import/stagger';
export type { MappedTerrain, TerrainMapping } from './import/tiles/mapping';
export type { TerrainSetMember } from './import/tiles/terrain-sets';
export type { TiledTile } from './import/tiles/tilesets';
export { TILED_LIMITS } from './limits';
