<!-- One tile of a Tiled map, cut from its tileset's picture. -->
<script setup lang="ts">
import type { TilePicture } from '@x/iso-map/tiled';
import { ref, watchPostEffect } from 'vue';
import { pictureAt } from './art';
import type { TiledSource } from './source';

const { tiled, picture } = defineProps<{ tiled: TiledSource; picture: TilePicture }>();
const canvas = ref<HTMLCanvasElement>();

watchPostEffect(async () => {
  const [pen, { image, x, y }] = [canvas.value?.getContext('2d'), picture];
  const sheet = await pictureAt(tiled, image);
  pen?.reset();
  if (sheet) pen?.drawImage(sheet, -x, -y);
});
</script>

<template>
  <canvas ref="canvas" :width="picture.width" :height="picture.height" />
</template>

<style scoped>
canvas {
  flex: none;
  width: 44px;
  height: 44px;
  object-fit: contain;
}
</style>
