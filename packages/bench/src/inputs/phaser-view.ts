import type { Camera, IsoMap } from '@x/iso-map';
import { exportTiled } from '@x/iso-map/tiled';
import type Phaser from 'phaser';
import { middleAlpha } from './panning';

export interface PhaserView {
  readonly name: string;
  /** Draws a frame and waits for its pixels. Returns the alpha of the one in the middle. */
  readonly draw: (camera: Camera) => number;
  /** Only chooses the tiles: the part of a frame that no graphics card can shorten. */
  readonly cull: () => unknown;
}

/** Phaser showing the terrain layer of our export, with its frames stepped by hand. */
export async function openPhaser(
  map: IsoMap,
  { width, height, projection }: Camera,
  renderer: 'CANVAS' | 'WEBGL',
): Promise<PhaserView> {
  const phaser = await import('phaser');
  const { tmj, png } = exportTiled(map);
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new phaser.Game({
      type: phaser[renderer],
      width,
      height,
      transparent: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        preload(this: Phaser.Scene): void {
          this.load.image('tiles', URL.createObjectURL(new Blob([png], { type: 'image/png' })));
          this.load.tilemapTiledJSON('map', JSON.parse(tmj));
        },
        create(this: Phaser.Scene): void {
          resolve(this);
        },
      },
    });
  });
  const { game, cameras } = scene;
  game.loop.stop();
  const tilemap = scene.make.tilemap({ key: 'map' });
  tilemap.addTilesetImage(tilemap.tilesets[0].name, 'tiles');
  const layer = tilemap.createLayer(0, tilemap.tilesets) as Phaser.Tilemaps.TilemapLayer;
  const pixel = new Uint8Array(4);

  return {
    name: `Phaser ${phaser.VERSION} (${renderer === 'CANVAS' ? 'canvas' : 'WebGL'})`,
    draw({ x, y, zoom }) {
      // Phaser places a tile by the left edge of its image, and we by its middle.
      cameras.main.setZoom(zoom).centerOn(x + projection.tileWidth / 2, y);
      game.step(performance.now(), 1000 / 60);
      if (!('gl' in game.renderer)) return middleAlpha(game.renderer.gameContext);
      const { gl } = game.renderer;
      gl.readPixels(width / 2, height / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return pixel[3];
    },
    cull: () => layer.cull(cameras.main),
  };
}
