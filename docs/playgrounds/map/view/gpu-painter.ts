import type { IsoMap } from '@x/iso-map';
import { createMapLayer, type MapSprite } from '@x/iso-map-pixi';
import { WebGLRenderer } from 'pixi.js';
import type { Person } from '../game/orders';
import { drawWalk, drawWall } from './art';
import { lookOf, type Painter, THEME } from './scene';

/** A denser screen gains little, and costs a phone its frame rate. */
const MAX_RESOLUTION = 2;
const FRAMES_A_SECOND = 8;
const FEET = { x: 0.5, y: 0.92 };

type PersonSprite = MapSprite & { readonly person: Person };

/** Draws with the PixiJS map layer. */
export async function createGpuPainter(map: IsoMap): Promise<Painter> {
  const renderer = new WebGLRenderer();
  await renderer.init({ resolution: Math.min(devicePixelRatio, MAX_RESOLUTION) });
  const layer = createMapLayer<PersonSprite>({
    map,
    theme: THEME,
    art: { buildings: { wall: drawWall() } },
  });
  const walks = {
    adventurer: drawWalk('adventurer'),
    crowd: drawWalk('crowd'),
    raider: drawWalk('raider'),
  };

  function spriteOf(person: Person, seconds: number): PersonSprite {
    const { id, x, y, heading } = person;
    const frames = walks[lookOf(person)];
    const texture =
      frames[heading ? Math.floor(seconds * FRAMES_A_SECOND + id) % frames.length : 0];
    return {
      person,
      x,
      y,
      texture,
      anchor: FEET,
      span: 0.7,
      flip: !!heading && heading.x < heading.y,
    };
  }

  return {
    canvas: renderer.canvas,
    draw({ people, ...scene }) {
      const { width, height } = scene.camera;
      if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);
      layer.update({ ...scene, sprites: people.map((person) => spriteOf(person, scene.seconds)) });
      renderer.render(layer);
    },
    pick(point) {
      const picked = layer.pick(point);
      return picked?.kind === 'sprite'
        ? { tile: picked.tile, person: picked.thing.person }
        : picked;
    },
    isSharp: layer.isSharp,
    destroy() {
      layer.destroy();
      renderer.destroy();
    },
  };
}
