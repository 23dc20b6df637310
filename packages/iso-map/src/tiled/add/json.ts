import { pathBeside } from '../document/external';
import type { Layer, LayerChunk } from '../document/model';
import { decodeGids } from '../layer-data/gids';
import { isRecord } from '../own-fields';
import type { Addition } from './addition';

/** The fields that name a file. So does the value of a property of the type `file`. */
const PATHS = ['source', 'image', 'template', 'target'];

/** `fields` is the whole map, as `readFile` gives it. */
export function addToJson(fields: unknown, { layer, counters, folder }: Addition): string {
  const map = fields as { layers: object[] };
  const added = { ...layer, type: 'objectgroup', draworder: 'topdown', visible: true, opacity: 1 };
  const whole = { ...map, ...counters, layers: [...map.layers, added] };
  // A property's value may be any JSON, in which no field means anything to Tiled.
  const opaque = new WeakSet<object>();

  function restore(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (typeof value === 'object' && value && (key === 'value' || opaque.has(this)))
      opaque.add(value);
    if (opaque.has(this)) return value;
    const isPath = PATHS.includes(key) || (key === 'value' && this.type === 'file');
    if (isPath && folder && value && typeof value === 'string') return pathBeside(folder, value);
    return isRecord(value) && value.type === 'tilelayer' ? withLists(value as Layer) : value;
  }
  return `${JSON.stringify(whole, restore)}\n`;
}

/** The reader leaves a list of gids as text. */
function withLists(layer: Layer): object {
  if (layer.encoding === 'base64') return layer;
  const listed = (chunk: LayerChunk): object =>
    chunk.data ? { ...chunk, data: Array.from(decodeGids(chunk, layer, layer.name)) } : chunk;
  return { ...listed(layer), encoding: undefined, chunks: layer.chunks?.map(listed) };
}
