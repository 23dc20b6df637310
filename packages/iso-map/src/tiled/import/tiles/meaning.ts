import type { TerrainType } from '../../../map/model';
import { spend } from '../../document/budget';
import type { FlatLayer } from '../../document/layers';
import type { MapObject } from '../../document/object-model';
import { flagProperty, property, quote, saysSolid } from '../../document/properties';
import { type Assumptions, assume } from '../assumptions';
import type { TiledSource } from '../source';
import { namesOf, tileKey } from './mapping';
import { everydayMeaning, groundTerrain, namedTerrain, statedTerrain } from './terrain-names';
import type { FoundTile, TiledTile } from './tilesets';

/** What a tile does to its cell, and how much of that is assumed. */
export interface TileMeaning {
  readonly terrain: number | null;
  /** The everyday name from which the terrain was guessed. */
  readonly guessedFrom?: string;
  /** Nothing gives its terrain: it is plain ground at the bottom of a cell, and a decoration above. */
  readonly isUnknown: boolean;
  /** Whether it blocks its whole cell. */
  readonly blocks: boolean;
  /** What it is assumed to block by. */
  readonly solidBy?: 'tile' | 'layer';
  /** Those from the collision editor that count. */
  readonly shapes: readonly MapObject[];
}

/** A tile in one layer. */
export interface TileUse {
  readonly found: FoundTile;
  readonly layer: FlatLayer;
  readonly meaning: TileMeaning;
  count: number;
  /** The cells in which it is unknown and at the bottom. */
  asGround: number;
}

export function meaningOf(found: FoundTile, layer: FlatLayer, source: TiledSource): TileMeaning {
  const { tile } = found;
  const ruling = source.mapper.ruleOnTile(tile, layer.name);
  const isMarker = flagProperty(tile.properties, 'blocked') === true;
  const own = ruling.terrain === undefined ? ownTerrain(tile, source.types) : undefined;
  const says = saysSolid(tile.properties) ?? (own === 'obstacle' || undefined);

  const stated = ruling.blocked ?? (isMarker || undefined);
  const isOpen = (stated ?? says ?? saysSolid(layer.properties)) === false;
  const shapes = isOpen ? [] : collisionShapes(found, source);
  // Shapes say just where a tile is solid, so nothing is assumed of its whole cell.
  const hint = layer.isCollision ? 'layer' : says ? 'tile' : undefined;
  const solidBy = stated === undefined && !shapes.length ? hint : undefined;
  return {
    terrain: ruling.terrain ?? null,
    ...(own !== 'obstacle' && own),
    isUnknown: ruling.terrain === undefined && typeof own !== 'object' && !isMarker,
    blocks: stated ?? solidBy !== undefined,
    solidBy,
    shapes,
  };
}

/** A point marks a place, and a shape's class or properties can say that it is no obstacle. */
export function collisionShapes(found: FoundTile, { mapper, budget }: TiledSource): MapObject[] {
  const shapes = found.description?.objectgroup?.objects ?? [];
  spend(budget, 'elements', shapes.length);
  return shapes.filter((shape) => {
    const { blocked } = mapper.ruleOnKeys([shape.class || shape.type]);
    return !shape.point && (blocked ?? saysSolid(shape.properties)) !== false;
  });
}

/** What a tile says of itself. */
export function ownTerrain(
  tile: TiledTile,
  types: readonly TerrainType[],
): { terrain: number; guessedFrom?: string } | 'obstacle' | undefined {
  const isMarker = flagProperty(tile.properties, 'blocked') === true;
  const value = property(tile.properties, 'terrain');
  // Our marker for blocked cells stays a marker, even in a game with a terrain of that name.
  if (value === undefined && isMarker && tile.className === 'Blocked') return undefined;
  const stated = statedTerrain(value ?? (tile.className || undefined), types);
  if (stated !== undefined) return { terrain: stated };
  // A tile that says that it blocks needs no terrain, so none is guessed.
  for (const name of isMarker ? [] : namesOf(tile)) {
    const named = namedTerrain(name, types);
    if (named !== undefined) return { terrain: named };
    const terrain = everydayMeaning(name, types);
    if (terrain === 'obstacle') return terrain;
    if (terrain !== undefined) return { terrain, guessedFrom: name };
  }
  return undefined;
}

export function noteTileAssumptions(all: Assumptions, use: TileUse, { types }: TiledSource): void {
  const { found, meaning, count, asGround } = use;
  const layer = use.layer.name;
  const key = namesOf(found.tile)[0] ?? tileKey(found.tile);
  noteMissingTileset(all, found, count);
  if (meaning.guessedFrom !== undefined && meaning.terrain !== null) {
    const [key, terrain] = [meaning.guessedFrom, types[meaning.terrain].name];
    assume(
      all,
      { kind: 'everyday-name', message: `${quote(key)} is ${terrain}`, key, terrain },
      count,
    );
  }
  if (meaning.isUnknown) {
    const terrain = types[groundTerrain(types)].name;
    const tile = `the tile ${quote(key)}`;
    assume(
      all,
      { kind: 'unknown-ground', message: `${tile} is ${terrain}`, key, layer, terrain },
      asGround,
    );
    if (!meaning.blocks && !meaning.shapes.length) {
      assume(
        all,
        { kind: 'decoration', message: `${tile} is a decoration`, key, layer },
        count - asGround,
      );
    }
  }
  if (meaning.solidBy === 'layer') noteCollisionLayer(all, layer, count);
  if (meaning.solidBy === 'tile') {
    const key = tileKey(found.tile);
    assume(all, { kind: 'collision', message: `the tile ${quote(key)} blocks`, key }, count);
  }
}

export function noteCollisionLayer(all: Assumptions, layer: string, count: number): void {
  const message = `the layer ${quote(layer)} blocks`;
  assume(all, { kind: 'collision', message, key: `layer:${layer}`, layer }, count);
}

export function noteMissingTileset(all: Assumptions, { missing }: FoundTile, count: number): void {
  if (missing === undefined) return;
  const message = `the missing tileset ${missing} says nothing of its tiles`;
  assume(all, { kind: 'missing-tileset', message, file: missing }, count);
}
