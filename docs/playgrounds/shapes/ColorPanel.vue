<!-- The palette, to pick the shape's colour from. -->
<script setup lang="ts">
import { type Palette, recolorShape } from '@x/lba-shapes';
import type { Edit } from './editing';
import { cssColor } from './view';

defineProps<{ color: number; palette: Palette }>();
const emit = defineEmits<{ edit: [edit: Edit] }>();
const INDEXES = [...Array(256).keys()];

function pick({ target }: Event): void {
  const color = Number.parseFloat((target as HTMLInputElement).value);
  emit('edit', { apply: (shape) => recolorShape(shape, color) });
}
</script>

<template>
  <section class="panel" @change="pick">
    <div class="toolbar">
      <h2>Colour</h2>
      <input type="number" min="0" max="255" aria-label="Palette index" :value="color">
    </div>
    <div class="swatches" role="radiogroup" aria-label="Palette">
      <input
        v-for="index in INDEXES"
        :key="index"
        type="radio"
        name="color"
        :value="index"
        :title="`Colour ${index}`"
        :checked="index === color"
        :style="{ background: cssColor(palette, index) }"
      >
    </div>
  </section>
</template>

<style scoped>
.toolbar {
  justify-content: space-between;
}

.swatches {
  display: grid;
  grid-template-columns: repeat(16, 1fr);
}

.swatches input {
  width: 100%;
  aspect-ratio: 1;
  margin: 0;
  border: 0;
  border-radius: 0;
  appearance: none;
  cursor: pointer;
}

.swatches :checked {
  z-index: 1;
  box-shadow:
    0 0 0 2px #fff,
    0 0 0 4px #000;
}

.swatches input:focus-visible {
  outline-offset: 4px;
}
</style>
