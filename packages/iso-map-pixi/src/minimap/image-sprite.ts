import type { Image } from '@x/iso-map';
import { BufferImageSource, Sprite, Texture } from 'pixi.js';
import { SOURCE_OPTIONS } from '../gpu/source';

/** A sprite that shows an image which is painted again and again. */
export interface ImageSprite {
  readonly sprite: Sprite;
  readonly show: (image: Image) => void;
  readonly destroy: () => void;
}

export function createImageSprite(scaleMode: 'linear' | 'nearest'): ImageSprite {
  const sprite = new Sprite();
  let shown: { image: Image; texture: Texture } | undefined;
  return {
    sprite,
    show(image) {
      if (shown?.image.data === image.data) return shown.texture.source.update();
      const { width, height, data } = image;
      const resource = new Uint8Array(data.buffer);
      const source = new BufferImageSource({
        ...SOURCE_OPTIONS,
        resource,
        width,
        height,
        scaleMode,
      });
      sprite.texture = new Texture({ source });
      shown?.texture.destroy(true);
      shown = { image, texture: sprite.texture };
    },
    destroy() {
      sprite.destroy();
      shown?.texture.destroy(true);
    },
  };
}
