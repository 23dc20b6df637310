import { FormatError } from '@x/core';
import type { TextInput } from '@x/core/text';
import type { TerrainType } from '../../map/model';
import type { Budget } from '../document/budget';
import { createLoader } from '../document/external';
import { type FlatLayer, flattenLayers } from '../document/layers';
import { mapSchema, type TiledMap } from '../document/model';
import { parseFile } from '../document/parse';
import { quote } from '../document/properties';
import { type Tileset, type TilesetEntry, tilesetSchema } from '../document/tileset-model';
import { readTerrainTable } from '../map-properties';
import { memoize } from '../memoize';
import { createShifter } from './layers/offsets';
import { type ImportSettings, type ImportTiledOptions, readImportOptions } from './options';
import type { Pair } from './shapes/grid';
import { createMapper, type Mapper } from './tiles/mapping';
import {
  chosenTerrain,
  everydayMeaning,
  groundTerrain,
  namedTerrain,
  voidTerrain,
} from './tiles/terrain-names';
import { type Weigh, Weight } from './tiles/terrain-sets';
import { createTileFinder, type FindTile } from './tiles/tilesets';

const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered'];

/** A parsed map, and all that it takes to make sense of it. */
export interface TiledSource {
  readonly file: TiledMap;
  readonly options: ImportSettings;
  readonly budget: Budget;
  readonly types: readonly TerrainType[];
  /** For a cell with no terrain, if the table has anything that suits. */
  readonly emptyTerrain?: number;
  readonly layers: readonly FlatLayer[];
  /** The layers that the caller did not leave out. */
  readonly wanted: ReadonlySet<FlatLayer>;
  /** How far a layer's contents are from their places on the floor, in pixels of the screen. */
  readonly shiftOf: (layer: FlatLayer) => Pair;
  readonly findTile: FindTile;
  /** A tileset that the map may not use, and so whose failure to load must not stop the import. */
  readonly spareTileset: (entry: TilesetEntry) => Tileset | undefined;
  readonly mapper: Mapper;
  /** What a terrain of a terrain set is. */
  readonly meaningOfName: (name: string) => number | 'obstacle' | undefined;
  readonly weigh: Weigh;
}

export function openSource(input: TextInput, given?: ImportTiledOptions): TiledSource {
  const options = readImportOptions(given);
  const { emptyTerrain } = options;
  const budget: Budget = {};
  const file = parseFile(input, 'map', mapSchema, budget);
  if (!ORIENTATIONS.includes(file.orientation)) {
    const problem = `Expected an orthogonal, isometric or staggered map, found ${quote(file.orientation)}`;
    throw new FormatError('unsupported-orientation', problem, { path: 'orientation' });
  }
  const types = readTerrainTable(file.properties, budget) ?? options.terrainTypes;
  const layers = flattenLayers(file.layers);
  const wanted = new Set(
    layers.filter(({ name, visible }) => !options.skipLayer?.({ name, visible })),
  );
  const mapper = createMapper(options.mapping, types);
  const meaningOfName = memoize((name: string) => {
    const { terrain, blocked } = mapper.peek(name);
    return blocked
      ? 'obstacle'
      : (terrain ?? namedTerrain(name, types) ?? everydayMeaning(name, types));
  });
  const ground = groundTerrain(types);
  const weigh = (name: string): number => {
    const terrain = meaningOfName(name) ?? ground;
    if (terrain === 'obstacle' || types[terrain].cost === null) return Weight.impassable;
    return terrain === ground ? Weight.ground : Weight.feature;
  };
  const loadTileset = createLoader(options.tilesets, 'tileset', tilesetSchema, budget);
  return {
    file,
    options,
    budget,
    types,
    emptyTerrain:
      emptyTerrain === undefined
        ? voidTerrain(types)
        : chosenTerrain('emptyTerrain', emptyTerrain, types),
    layers,
    wanted,
    shiftOf: createShifter(file, [...wanted]),
    findTile: createTileFinder(loadTileset, weigh, file.orientation !== 'orthogonal', budget),
    spareTileset(entry) {
      try {
        return entry.source ? loadTileset(entry.source) : entry;
      } catch {
        return undefined;
      }
    },
    mapper,
    meaningOfName,
    weigh,
  };
}
