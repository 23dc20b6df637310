import {
  Color,
  Geometry,
  GlProgram,
  Shader,
  State,
  Texture,
  TextureSource,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { hasStraightAlpha, SOURCE_OPTIONS, watchForBlank, watchForUpdates } from '../gpu/source';
import type { Look } from './looks';
import { MATERIAL_VERTEX, materialFragment } from './material-shader';

/**
 * An array texture with a layer for each terrain, a texture of noise and one of cliffs. A game's textures are
 * copied in, so that each repeats and has mipmaps of its own, whatever sheet it came from.
 */
export interface Materials {
  /** What `WEAVE` reads. */
  readonly resources: object;
  /**
   * Paints them if they are blank or the game has updated a texture, and tells whether it did. It
   * leaves another render target bound.
   */
  readonly paint: (renderer: WebGLRenderer) => boolean;
  readonly destroy: () => void;
}

const NOISE_SIDE = 512;
/** With mipmaps, 256 MiB. */
const MAX_TEXELS = 3 * 2 ** 24;

export function createMaterials(looks: readonly Look[], tilesPerTexture: number): Materials {
  const side = chooseSide(looks);
  const repeating = {
    ...SOURCE_OPTIONS,
    autoGenerateMipmaps: true,
    addressMode: 'repeat',
  } as const;
  const layers = new TextureSource({
    ...repeating,
    width: side,
    height: side,
    arrayLayerCount: looks.length,
    viewDimension: '2d-array',
  });
  const [noise, face] = [0, 1].map(
    () => new TextureSource({ ...repeating, width: NOISE_SIDE, height: NOISE_SIDE }),
  );
  const isBlank = watchForBlank(layers);
  const theirs = watchForUpdates(looks.flatMap(({ texture }) => texture?.source ?? []));
  const weave = new UniformGroup(
    {
      uTilesPerTexture: { type: 'f32', value: tilesPerTexture },
      uLevels: { type: 'vec2<f32>', value: [Math.log2(side), Math.log2(NOISE_SIDE)] },
    },
    { isStatic: true },
  );
  return {
    resources: { weave, uMaterials: layers, uNoise: noise, uFace: face },
    paint(renderer) {
      if (![isBlank(renderer), theirs.wasUpdated()].includes(true)) return false;
      const geometry = new Geometry({ attributes: { aPosition: [0, 0, 2, 0, 0, 2] } });
      const state = Object.assign(new State(), { blend: false, depthMask: false });
      function fill(target: TextureSource, layer: number, shader: Shader): void {
        renderer.renderTarget.bind({ target, layer, clear: false });
        renderer.encoder.draw({ geometry, shader, state });
        shader.destroy();
      }
      for (const [layer, look] of looks.entries())
        fill(layers, layer, createPainter(look.texture ? 'copy' : look.material, look));
      fill(noise, 0, createPainter('noise'));
      fill(face, 0, createPainter('face'));
      geometry.destroy(true);
      for (const source of [layers, noise, face]) source.updateMipmaps();
      return true;
    },
    destroy() {
      for (const owned of [layers, noise, face, theirs]) owned.destroy();
    },
  };
}

/** A power of two that holds the game's largest texture, if the memory allows. */
function chooseSide(looks: readonly Look[]): number {
  const sides = looks.map(({ texture }) =>
    texture ? Math.max(texture.frame.width, texture.frame.height) * texture.source.resolution : 0,
  );
  // Smaller layers keep a long table of terrains in our art within about 50 MB.
  let side = looks.length <= 32 ? 512 : looks.length <= 128 ? 256 : 128;
  while (side < Math.max(...sides) && looks.length * (2 * side) ** 2 <= MAX_TEXELS) side *= 2;
  return side;
}

function createPainter(painting: Parameters<typeof materialFragment>[0], look?: Look): Shader {
  const { source, uvs } = look?.texture ?? Texture.WHITE;
  const uniforms = new UniformGroup({
    uBase: { type: 'vec3<f32>', value: new Color(look?.style.color).toRgbArray() },
    uIsStraight: { type: 'f32', value: +hasStraightAlpha(source) },
    uFrameCorner: { type: 'vec2<f32>', value: [uvs.x0, uvs.y0] },
    uFrameAxes: {
      type: 'vec4<f32>',
      value: [uvs.x1 - uvs.x0, uvs.y1 - uvs.y0, uvs.x3 - uvs.x0, uvs.y3 - uvs.y0],
    },
  });
  const glProgram = GlProgram.from({
    name: 'iso-map-material',
    vertex: MATERIAL_VERTEX,
    fragment: materialFragment(painting),
  });
  return new Shader({ glProgram, resources: { uniforms, uPicture: source } });
}
