import { FormatError } from '@x/core';
import { expectJson } from '../map/fields';
import type { IsoMap, TerrainType } from '../map/model';
import { checkTerrainTypes } from '../map/terrain-table';
import type { Budget } from './document/budget';
import { type Properties, quote, writeProperty } from './document/properties';
import { isRecord, readJsonObject, splitFields } from './own-fields';
import { readOwnJson, writeOwnJson } from './own-json';

/** Of what we add to a Tiled map. 2 adds buildings, starts and uplift; 3 gates and closed steps. */
const VERSIONS: readonly unknown[] = [1, 2, 3];

const OUR_PROPERTIES = ['isoMapVersion', 'terrainTypes', 'isoMapFields'];

/** The fields of a map that the layers and the terrain table carry. */
const CARRIED: readonly string[] = [
  'width',
  'height',
  'terrain',
  'relief',
  'uplift',
  'blocked',
  'closedSteps',
  'terrainTypes',
  'castle',
  'starts',
  'chests',
  'strongholds',
  'buildings',
] satisfies (keyof IsoMap)[];

function without(fields: object, names: readonly string[]): Properties {
  const entries = Object.entries(fields);
  return Object.fromEntries(
    entries.filter(([name, value]) => value !== undefined && !names.includes(name)),
  );
}

/** The version, the table with one terrain a line, the map's `properties`, and its other fields. */
export function writeMapProperties(map: IsoMap): object[] {
  const rows = map.terrainTypes.map(({ name, cost, height, enemies, ...own }) => {
    const row = writeOwnJson({ name, cost, height, enemies, ...own });
    // JSON can hold a negative zero, but `stringify` drops its sign.
    return Object.is(height, -0) ? row.replace('"height":0', '"height":-0') : row;
  });
  const own = without(map, CARRIED);
  expectJson('map', own);
  const { written, rest } = splitFields(isRecord(own.properties) ? own.properties : {}, (name) =>
    OUR_PROPERTIES.includes(name),
  );
  const fields = writeOwnJson(written.length ? { ...own, properties: rest } : own);
  return [
    writeProperty('isoMapVersion', VERSIONS.length),
    writeProperty('terrainTypes', `[\n${rows.join(',\n')}\n]`),
    ...(fields === '{}' ? [] : [writeProperty('isoMapFields', fields)]),
    ...written,
  ];
}

/** The map's own fields. Its custom properties, if it has any, are the field `properties`. */
export function readMapFields(all: Properties, budget: Budget): Pick<IsoMap, 'properties'> {
  const isOurs = all.isoMapVersion !== undefined;
  const custom = without(all, isOurs ? OUR_PROPERTIES : []);
  const json =
    isOurs && all.isoMapFields !== undefined
      ? without(readJsonObject(all.isoMapFields, 'isoMapFields', 'properties', budget), CARRIED)
      : {};
  const properties = { ...(isRecord(json.properties) && json.properties), ...custom };
  const fields = Object.keys(custom).length ? { ...json, properties } : json;
  expectJson('map', fields);
  return fields;
}

/** The table of a map that we exported, or `undefined` for any other map. */
export function readTerrainTable(
  properties: Properties,
  budget: Budget,
): TerrainType[] | undefined {
  const { isoMapVersion, terrainTypes } = properties;
  if (isoMapVersion === undefined) return undefined;
  if (!VERSIONS.includes(isoMapVersion)) {
    const problem = `Expected version ${VERSIONS[0]} to ${VERSIONS.length}, found ${quote(isoMapVersion)}`;
    throw new FormatError('unsupported-version', problem, { path: 'isoMapVersion' });
  }
  const types = readOwnJson(
    terrainTypes,
    "The map's terrain table",
    'terrainTypes',
    budget,
  ) as TerrainType[];
  checkTerrainTypes(types);
  return types;
}
