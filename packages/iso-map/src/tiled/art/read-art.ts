import type { IsoMap } from '../../map/model';
import type { Point } from '../../view/projection';
import { pathBeside } from '../document/external';
import type { FlatLayer } from '../document/layers';
import { wholeTiles } from '../import/layers/offsets';
import type { LaidLayer } from '../import/layers/stack';
import { placeObject } from '../import/objects/position';
import type { ImageObject } from '../import/objects/read-objects';
import {
  type Pair,
  plus,
  screenToTiles,
  type TiledGrid,
  tilesToScreen,
} from '../import/shapes/grid';
import { type ImagePlace, placeInCell } from '../import/shapes/image';
import type { TiledSource } from '../import/source';
import type { CellNumbering } from '../import/stagger';
import type { TileUse } from '../import/tiles/meaning';
import type { FoundTile } from '../import/tiles/tilesets';
import { memoize } from '../memoize';
import { listBrushes } from './brushes';
import type { ArtFrames, ArtLayer, ArtObject, ArtTile, TiledArt } from './model';
import { framesOf, quadOf, transparencyOf } from './pictures';

/** What the import has found out about a file. */
export interface ArtSource {
  readonly source: TiledSource;
  readonly grid: TiledGrid;
  readonly numbering: CellNumbering;
  readonly map: IsoMap;
  readonly laid: readonly LaidLayer[];
  readonly uses: readonly TileUse[];
  readonly images: ReadonlyMap<FlatLayer, readonly ImageObject[]>;
  readonly marked: TiledArt['marked'];
}

const toPoint = ([x, y]: Pair): Point => ({ x, y });

export function readArt(read: ArtSource): TiledArt {
  const { source, grid, numbering, map, laid, uses, images, marked } = read;
  const { file } = source;
  const files = new Set<string>();
  // Tiles and objects that show one tile share its frames.
  const known = memoize((_: FoundTile['entry']) => new Map<number, ArtFrames>());
  const framesFor = (found: FoundTile): ArtFrames => {
    const frames = known(found.entry).get(found.tile.id) ?? framesOf(found, source);
    if (!known(found.entry).has(found.tile.id)) {
      known(found.entry).set(found.tile.id, frames);
      for (const { picture } of frames) files.add(picture.image);
    }
    return frames;
  };

  const tiles: Record<number, ArtTile> = {};
  const addTile = (gid: number, found: FoundTile, isTerrain: boolean): void => {
    const frames = framesFor(found);
    if (!frames.length || tiles[gid]?.isTerrain) return;
    const place = placeInCell(grid, found);
    const corner: Pair = [-grid.tileWidth / 2, grid.tileHeight / 2];
    tiles[gid] = { ...quadOf((point) => plus(corner, place(point))), frames, isTerrain };
  };
  for (const { stamps } of laid) {
    for (const [gid, { found, use }] of stamps.all)
      addTile(gid, found, use.meaning.terrain !== null);
  }
  const brushes = listBrushes(source, uses).filter(({ found }) => framesFor(found).length > 0);
  for (const { found, brush } of brushes) addTile(brush.gid, found, true);

  // The map lies where its floor is drawn, but a floor that is only nudged stays so.
  const floor = laid[0]?.layer ?? { offsetx: 0, offsety: 0 };
  const moved = wholeTiles(file, [floor.offsetx, floor.offsety]);
  const [left, top] = tilesToScreen(grid, [moved.x, moved.y]);
  const byLayer = new Map(laid.map((one) => [one.layer, one]));

  function drawObject({ object, shows }: ImageObject, layer: FlatLayer, offset: Pair): ArtObject {
    const place = placeObject(grid, object, offset).imagePlace as ImagePlace;
    const { foot } = placeObject(grid, object, source.shiftOf(layer));
    return {
      ...quadOf((point) => tilesToScreen(grid, place(point))),
      frames: framesFor(object.image as FoundTile),
      opacity: object.opacity,
      position: toPoint(plus(foot, [-0.5, -0.5])),
      ...(shows && { shows }),
    };
  }

  function drawLayer(layer: FlatLayer): ArtLayer[] {
    const { name, visible, tint, type } = layer;
    const offset: Pair = [layer.offsetx - left, layer.offsety - top];
    const { chunks, step } = byLayer.get(layer) ?? {};
    if (chunks && step) {
      return [{ type: 'tilelayer', name, visible, tint, chunks, offset: toPoint(offset), step }];
    }
    if (type === 'objectgroup') {
      const shown = (images.get(layer) ?? []).filter(({ object }) => object.visible);
      if (layer.draworder !== 'index') shown.sort((a, b) => a.object.y - b.object.y);
      const objects = shown.map((one) => drawObject(one, layer, offset));
      return [
        { type, name, visible, tint, objects: objects.filter(({ frames }) => frames.length) },
      ];
    }
    if (type !== 'imagelayer' || !layer.image) return [];
    const image = pathBeside('', layer.image);
    files.add(image);
    // Tiled's screen begins at the left corner of an isometric map.
    const zero = file.orientation === 'isometric' ? (-file.height * grid.tileWidth) / 2 : 0;
    const place = screenToTiles(grid, plus(offset, [zero + layer.x, layer.y]));
    const corner = toPoint(tilesToScreen(grid, place));
    const repeat = { x: layer.repeatx, y: layer.repeaty };
    return [{ type, name, visible, tint, image, ...transparencyOf(layer), corner, repeat }];
  }

  const layers = [...source.wanted].flatMap(drawLayer);
  return {
    orientation: file.orientation as TiledArt['orientation'],
    projection: { tileWidth: grid.tileWidth, tileHeight: grid.tileHeight, lift: 0 },
    ...numbering,
    width: map.width,
    height: map.height,
    images: [...files],
    tiles,
    layers,
    terrain: map.terrain,
    marked,
    brushes: brushes.map(({ brush }) => brush),
  };
}
