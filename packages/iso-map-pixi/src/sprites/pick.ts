import type { Building, Point, TileRect } from '@x/iso-map';
import { middleOf } from '@x/iso-map/internal';
import { type GetPixelsOutput, Sprite, Texture, type WebGLRenderer } from 'pixi.js';
import { pickGround } from '../ground/pick';
import type { MapScene } from '../options';
import { type Figure, fromAnchor, viewportEdges } from './figure';
import { nearestTile } from './places';
import type { Picked, Thing } from './things';

/** A click goes through pixels of less alpha than this, such as a shadow's. */
const SOLID = 128;
/** A tile whose x + y is this much greater than a figure's lies wholly in front of it. */
const IN_FRONT = 1.9;

/** The alpha at a place in a texture's frame, from 0 to 1 each way. */
export type AlphaReader = (texture: Texture, u: number, v: number) => number;

/**
 * The nearest thing that has a solid pixel at the point and is not behind a hill; else the ground.
 * Before the first frame there is no renderer to read pixels with, and so only the ground.
 */
export function pickThing(
  scene: MapScene,
  things: readonly Thing[],
  point: Point,
  density: number,
  readAlpha?: AlphaReader,
): Picked | null {
  const { map, camera } = scene;
  const ground = pickGround(scene, point, density);
  const view = viewportEdges(camera);
  const hit = things.findLast(({ kind, figure }) => {
    const { x, y } = fromAnchor(figure, view, point);
    const u = (x - figure.left) / (figure.right - figure.left);
    const v = (y - figure.top) / (figure.bottom - figure.top);
    if (kind === 'site' || !(u >= 0 && u < 1 && v >= 0 && v < 1)) return false;
    const isHidden = ground && y < 0 && ground.x + ground.y > nearnessOf(figure, x) + IN_FRONT;
    return !isHidden && readAlpha && readAlpha(figure.texture, figure.flip ? 1 - u : u, v) >= SOLID;
  });
  if (!hit) return ground && { kind: 'ground', thing: ground, tile: ground };
  const { kind, thing, base } = hit;
  // A wall or a gate may be drawn in several parts.
  const whole = kind === 'building' ? (thing as Building) : base;
  const middle = 'width' in whole ? middleOf(whole as TileRect) : whole;
  return { kind, thing, tile: nearestTile(map, middle) } as Picked;
}

function nearnessOf(figure: Figure, across: number): number {
  return figure.x + figure.y - (figure.isOnFootprint ? Math.abs(across) : 0);
}

/** Each texture is read back from the GPU once, and again if it is updated. */
export function alphaReader(renderer: WebGLRenderer): AlphaReader {
  const cache = new WeakMap<Texture, GetPixelsOutput>();
  function readBack({ source, frame, rotate, trim, orig }: Texture): GetPixelsOutput {
    const upright = (trim ?? orig).clone();
    const sprite = new Sprite(new Texture({ source, frame, rotate, orig: upright }));
    const pixels = renderer.extract.pixels({ target: sprite, resolution: 1 });
    sprite.destroy({ texture: true });
    return pixels;
  }
  return (texture, u, v) => {
    let read = cache.get(texture);
    if (!read) {
      // Drawing while the context is lost reads nothing, and spoils PixiJS's own program for good.
      if (renderer.gl.isContextLost()) return 0;
      read = readBack(texture);
      cache.set(texture, read);
      const forget = forgetting(cache, texture);
      texture.once('update', forget);
      texture.source.once('update', forget);
    }
    const { pixels, width, height } = read;
    const column = Math.min(Math.floor(u * width), width - 1);
    return pixels[4 * (Math.floor(v * height) * width + column) + 3];
  };
}

/** Apart from the reader, so that a game's texture does not keep the renderer alive. */
const forgetting = (cache: WeakMap<Texture, unknown>, texture: Texture) => (): boolean =>
  cache.delete(texture);
