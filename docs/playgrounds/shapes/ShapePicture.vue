<!-- A shape in the game's own pixels. Drawn only while in view, as a file may hold thousands. -->
<script setup lang="ts">
import { type Palette, rasterizeShape, type Shape } from '@x/lba-shapes';
import { inject, onMounted, onUnmounted, ref, watchEffect } from 'vue';
import { BACKDROP, zoomToFit } from './view';

const SIDE = 88;

const { shape, palette } = defineProps<{ shape: Shape; palette: Palette }>();
const angle = inject('angle', ref(0));
const canvas = ref<HTMLCanvasElement>();
const isInView = ref(false);

let out: ImageData | undefined;
watchEffect(() => {
  if (!isInView.value) return;
  out ??= new ImageData(SIDE, SIDE);
  const pose = { angle: angle.value, ...zoomToFit(shape, SIDE) };
  rasterizeShape(shape, { palette, background: BACKDROP, out, ...pose });
  canvas.value?.getContext('2d')?.putImageData(out, 0, 0);
});

const observer = new IntersectionObserver((entries) => {
  for (const { isIntersecting } of entries) isInView.value = isIntersecting;
});
onMounted(() => canvas.value && observer.observe(canvas.value));
onUnmounted(() => observer.disconnect());
</script>

<template>
  <canvas ref="canvas" :width="SIDE" :height="SIDE" />
</template>

<style scoped>
canvas {
  display: block;
  margin: 4px auto 0;
  image-rendering: pixelated;
}
</style>
