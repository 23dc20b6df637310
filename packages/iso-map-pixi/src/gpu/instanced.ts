import { Buffer, BufferUsage, Geometry, type VertexFormat } from 'pixi.js';

/** An attribute of an instance, and the word that it begins at. */
export type Attribute = readonly [name: string, format: VertexFormat, word: number];

/** A shape that is drawn once for each run of `words` in a buffer. */
export interface Instanced {
  readonly geometry: Geometry;
  readonly instances: Buffer;
}

const SQUARE = [0, 0, 1, 0, 0, 1, 1, 1];

/** `corners` is a strip of triangles, which the shader reads as `aCorner`. */
export function createInstanced(
  attributes: readonly Attribute[],
  words: number,
  corners: readonly number[] = SQUARE,
): Instanced {
  const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST;
  const instances = new Buffer({ data: new Float32Array(words), usage, shrinkToFit: false });
  const geometry = new Geometry({
    attributes: { aCorner: [...corners] },
    topology: 'triangle-strip',
  });
  for (const [name, format, word] of attributes) {
    const layout = { stride: 4 * words, offset: 4 * word, instance: true };
    geometry.addAttribute(name, { buffer: instances, format, ...layout });
  }
  return { geometry, instances };
}
