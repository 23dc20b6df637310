import type { TerrainType } from '../../map/model';
import type { TiledFiles } from '../document/external';
import type { TerrainMapping } from './terrain-mapping';

export interface ImportTiledOptions {
  /** The external tilesets that the map names. */
  readonly tilesets?: TiledFiles;
  /** Its object templates. An object whose template is not supplied is listed as unused. */
  readonly templates?: TiledFiles;
  /** Overrides what tiles say of themselves. */
  readonly mapping?: TerrainMapping;
  /** For a map that carries no table, as our exports do. `defaultTerrainTypes` by default. */
  readonly terrainTypes?: readonly TerrainType[];
  /** For cells with no terrain, by index or name: Water, or else the first impassable terrain. */
  readonly emptyTerrain?: number | string;
  /** Leaves a layer out. By default all count, since hiding one in Tiled does not delete it. */
  readonly skipLayer?: (layer: { readonly name: string; readonly visible: boolean }) => boolean;
}
