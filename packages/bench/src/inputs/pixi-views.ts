import {
  brightnessAt,
  type Camera,
  changedFogRects,
  type Fog,
  heightAt,
  type IsoMap,
  type Tile,
  type TileList,
  type TileRect,
  terrainStyle,
  tilesInView,
  tileToScreen,
} from '@x/iso-map';
import type * as Pixi from 'pixi.js';
import type { GameFrame } from './game-frames';

/** A PixiJS renderer of its own, with nothing on its stage. */
export interface PixiStage {
  readonly pixi: typeof Pixi;
  readonly app: Pixi.Application;
  /** A white tile, 64 pixels wide. */
  readonly diamond: Pixi.Texture;
}

export async function openStage({ width, height }: Camera): Promise<PixiStage> {
  const pixi = await import('pixi.js');
  await import('@pixi/tilemap'); // It must register itself before a renderer is made.
  const app = new pixi.Application();
  await app.init({ width, height, autoStart: false });
  const shape = new pixi.Graphics().poly([32, 0, 64, 16, 32, 32, 0, 16]).fill(0xffffff);
  return { pixi, app, diamond: app.renderer.generateTexture(shape) };
}

/** A pool of sprites, one for each tile that `tilesInView` lists, tinted from a table. */
export function spritePool(
  { pixi, app, diamond }: PixiStage,
  map: IsoMap,
): (frame: GameFrame) => void {
  const tints = map.terrainTypes.map((type) =>
    Array.from({ length: 256 }, (_, light) =>
      new pixi.Color(terrainStyle(type).color)
        .multiply([light / 255, light / 255, light / 255])
        .toNumber(),
    ),
  );
  const sprites: Pixi.Sprite[] = [];
  let tiles: TileList | undefined;
  return ({ camera, fog }) => {
    tiles = tilesInView(map, camera, { fog, out: tiles });
    const scale = (camera.zoom * camera.projection.tileWidth) / diamond.width;
    for (let i = 0; i < tiles.count; i++) {
      sprites[i] ??= app.stage.addChild(new pixi.Sprite({ texture: diamond, anchor: 0.5, scale }));
      sprites[i].position.set(tiles.viewportX[i], tiles.viewportY[i]);
      sprites[i].tint = tints[tiles.terrain[i]][tiles.brightness[i]];
      sprites[i].visible = true;
    }
    for (let i = tiles.count; i < sprites.length; i++) sprites[i].visible = false;
    app.render();
  };
}

/** The pictures of a tilemap, each 64 pixels wide, with its diamond at its foot. */
export interface TileArt {
  readonly source: Pixi.TextureSource;
  readonly texturesAt: (tile: Tile) => readonly Pixi.Texture[];
  /** The pixels of a unit of height. */
  readonly lift: number;
}

/** A tilemap for each square of `side` tiles in view, filled again only when its fog changes. */
export async function chunkedTilemap(
  { pixi, app, diamond }: PixiStage,
  map: IsoMap,
  frames: readonly GameFrame[],
  side: number,
  art?: TileArt,
): Promise<(index: number) => void> {
  const { Tilemap } = await import('@pixi/tilemap');
  const plain = [diamond];
  const { source, texturesAt, lift } = art ?? {
    source: diamond.source,
    texturesAt: () => plain,
    lift: 16,
  };
  const projection = { tileWidth: diamond.width };
  const across = Math.ceil(map.width / side);

  /** The chunks that each frame shows and changes are found beforehand, at no cost to the rival. */
  const chunkOf = (x: number, y: number): number =>
    Math.floor(y / side) * across + Math.floor(x / side);
  const chunksOf = ({ x, y, width, height }: TileRect): number[] =>
    Array.from({ length: width * height }, (_, i) =>
      chunkOf(x + (i % width), y + Math.floor(i / width)),
    );
  const plans = frames.map(({ camera, fog }, i) => {
    const { count, x, y } = tilesInView(map, camera);
    const shown = new Set<number>();
    for (let tile = 0; tile < count; tile++) shown.add(chunkOf(x[tile], y[tile]));
    const changed = changedFogRects(frames.at(i - 1)?.fog ?? fog, fog).flatMap(chunksOf);
    return { shown, changed: new Set(changed) };
  });
  const everShown = [...new Set(plans.flatMap(({ shown }) => [...shown]))].sort((a, b) => a - b);
  const world = app.stage.addChild(new pixi.Container());
  const tilemaps = new Map(everShown.map((chunk) => [chunk, world.addChild(new Tilemap(source))]));
  const stale = new Set(everShown);

  function fill(tilemap: InstanceType<typeof Tilemap>, chunk: number, fog: Fog): void {
    const [left, top] = [(chunk % across) * side, Math.floor(chunk / across) * side];
    tilemap.clear();
    for (let y = top; y < Math.min(top + side, map.height); y++) {
      for (let x = left; x < Math.min(left + side, map.width); x++) {
        const tile = { x, y };
        const center = tileToScreen(tile, projection);
        const alpha = brightnessAt(fog, tile) / 255;
        const foot = center.y + 16 - (lift && lift * heightAt(map, tile));
        for (const texture of texturesAt(tile)) {
          tilemap.tile(texture, center.x - 32, foot - texture.height, { alpha });
        }
      }
    }
  }
  return (index) => {
    const { camera, fog } = frames[index];
    const { shown, changed } = plans[index];
    for (const chunk of changed) stale.add(chunk);
    for (const [chunk, tilemap] of tilemaps) {
      tilemap.visible = shown.has(chunk);
      if (tilemap.visible && stale.delete(chunk)) fill(tilemap, chunk, fog);
    }
    world.scale.set((camera.zoom * camera.projection.tileWidth) / diamond.width);
    world.position.set(
      camera.width / 2 - camera.x * camera.zoom,
      camera.height / 2 - camera.y * camera.zoom,
    );
    app.render();
  };
}
