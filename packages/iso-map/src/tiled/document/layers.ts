import type { Layer } from './model';

/** A group's name is copied into each of its layers, so a very long one is cut. */
const MAX_PREFIX = 256;

/** The layers that are not groups, from the bottom up, with what they inherit from their groups. */
export function flattenLayers(layers: readonly Layer[], group?: Layer): Layer[] {
  return layers.flatMap((own) => {
    const layer = group ? inherit(own, group) : own;
    return layer.type === 'group' ? flattenLayers(layer.layers, layer) : [layer];
  });
}

function inherit(layer: Layer, group: Layer): Layer {
  return {
    ...layer,
    name: `${group.name.slice(0, MAX_PREFIX)}/${layer.name}`,
    visible: group.visible && layer.visible,
    offsetx: group.offsetx + layer.offsetx,
    offsety: group.offsety + layer.offsety,
  };
}
