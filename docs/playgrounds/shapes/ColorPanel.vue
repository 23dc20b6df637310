<!-- The palette, to pick the shape's colour from. -->
<script setup lang="ts">
import { recolorShape } from '@x/lba-shapes';
import NumberField from '../shared/NumberField.vue';
import type { Work } from './use-work';
import { cssColor } from './view';

const { work } = defineProps<{ work: Work }>();
const { file, shape } = work;
const INDEXES = [...Array(256).keys()];

function pick(color: number): void {
  work.edit((old) => ({ shape: recolorShape(old, color) }));
}
</script>

<template>
  <section class="panel">
    <div class="toolbar">
      <h2>Colour</h2>
      <NumberField
        label="Palette index"
        data-undoable
        :min="0"
        :max="255"
        :model-value="shape.color"
        @update:model-value="pick"
      />
    </div>
    <div class="swatches" role="radiogroup" aria-label="Palette">
      <input
        v-for="index in INDEXES"
        :key="index"
        type="radio"
        name="color"
        :value="index"
        :title="`Colour ${index}`"
        :checked="index === shape.color"
        @change="pick(index)"
        :style="{ background: cssColor(file.palette, index) }"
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
  --target: 0px;
}

/* Sixteen fingers do not fit across, and a row is one ramp of shades, so the palette scrolls. */
@media (any-pointer: coarse), (max-width: 719px) {
  .swatches {
    --target: inherit;
    max-height: 330px;
    overflow: auto;
  }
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
