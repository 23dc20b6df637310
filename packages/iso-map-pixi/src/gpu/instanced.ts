import {
  BufferImageSource,
  Geometry,
  type Shader,
  type State,
  Texture,
  type WebGLRenderer,
} from 'pixi.js';
import { SOURCE_OPTIONS } from './source';

// A small shape is drawn once for each instance in a texture. WebGL's instancing would not do, as
// a software GPU starts a new draw for each instance, which costs far more than a few pixels do.

/** An attribute of an instance, and the word that it begins at. `bytes` are four, each from 0 to 1. */
type Attribute = readonly [name: string, format: 'vec2' | 'vec3' | 'vec4' | 'bytes', word: number];

export interface Layout {
  readonly attributes: readonly Attribute[];
  /** From one instance to the next: a whole number of texels. */
  readonly words: number;
  /** A strip of triangles, which the shader reads as `aCorner`. */
  readonly corners: readonly (readonly [x: number, y: number])[];
}

export const SQUARE: Layout['corners'] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

const TEXEL_WORDS = 4;

/** Declares the attributes, and `readInstance`, which a vertex shader calls first to fill them. */
export function instanceReader({ attributes, words, corners }: Layout): string {
  const texels = Array.from(
    { length: words / TEXEL_WORDS },
    (_, i) => `uvec4 texel${i} = instanceTexel(first + ${i});`,
  );
  const wordAt = (word: number): string => `texel${word >> 2}[${word & 3}]`;
  const reads = attributes.map(([name, format, word]) => {
    if (format === 'bytes')
      return `${name} = vec4((uvec4(${wordAt(word)}) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;`;
    const parts = Array.from({ length: Number(format[3]) }, (_, i) => wordAt(word + i));
    return `${name} = uintBitsToFloat(u${format}(${parts.join(', ')}));`;
  });
  return /* glsl */ `
uniform highp usampler2D uInstances;
const vec2 CORNERS[${corners.length}] = vec2[](${corners.map((it) => `vec2(${it.join(', ')})`).join(', ')});
vec2 aCorner;
${attributes.map(([name, format]) => `${format === 'bytes' ? 'vec4' : format} ${name};`).join('\n')}

uvec4 instanceTexel(int index) {
  int width = textureSize(uInstances, 0).x;
  return texelFetch(uInstances, ivec2(index % width, index / width), 0);
}

void readInstance() {
  aCorner = CORNERS[gl_VertexID % ${corners.length}];
  int first = gl_VertexID / ${corners.length} * ${texels.length};
  ${[...texels, ...reads].join('\n  ')}
}`;
}

export interface Instanced {
  readonly texture: BufferImageSource;
  count: number;
}

export function createInstanced(): Instanced {
  const texture = new BufferImageSource({
    ...SOURCE_OPTIONS,
    format: 'rgba32uint',
    scaleMode: 'nearest',
    resource: new Uint32Array(TEXEL_WORDS),
    width: 1,
    height: 1,
  });
  return { texture, count: 0 };
}

export function setInstances(instanced: Instanced, floats: Float32Array, { words }: Layout): void {
  const { texture } = instanced;
  const texels = floats.length / TEXEL_WORDS;
  if (texels > texture.width * texture.height) {
    const side = Math.ceil(Math.sqrt(1.5 * texels));
    texture.resource = new Uint32Array(side * side * TEXEL_WORDS);
    texture.resize(side, side);
  }
  (texture.resource as Uint32Array).set(
    new Uint32Array(floats.buffer, floats.byteOffset, floats.length),
  );
  texture.update(0, texels);
  instanced.count = floats.length / words;
}

/** What a shader with an `instanceReader` holds between draws. */
export const NO_INSTANCES = { uInstances: Texture.EMPTY.source };

export interface InstanceDrawer {
  readonly draw: (renderer: WebGLRenderer, what: Instanced, shader: Shader, state: State) => void;
  readonly destroy: () => void;
}

export function createInstanceDrawer({ corners }: Layout): InstanceDrawer {
  const triangles = corners.slice(2).flatMap((_, i) => [i, i + 1, i + 2]);
  const indicesFor = (count: number): Uint32Array =>
    new Uint32Array(count * triangles.length).map(
      (_, i) => Math.floor(i / triangles.length) * corners.length + triangles[i % triangles.length],
    );
  const geometry = new Geometry({ indexBuffer: indicesFor(1) });
  return {
    draw(renderer, { texture, count }, shader, state) {
      const size = count * triangles.length;
      if (size === 0) return;
      if (size > geometry.indexBuffer.data.length)
        geometry.indexBuffer.data = indicesFor(2 * count);
      shader.resources.uInstances = texture;
      renderer.encoder.draw({ geometry, shader, state, size });
      // A shader is spoilt if a texture that it holds is destroyed.
      shader.resources.uInstances = NO_INSTANCES.uInstances;
    },
    destroy: () => geometry.destroy(true),
  };
}
