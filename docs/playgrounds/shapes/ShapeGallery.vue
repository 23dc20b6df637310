<!-- Every shape, spinning as the game's stars do. An SVG can be dropped onto any of them. -->
<script setup lang="ts">
import { poseAt, SHAPE_LIMITS, SHAPE_NAMES } from '@x/lba-shapes';
import { computed, onUnmounted, provide, ref, watchEffect, watchPostEffect } from 'vue';
import { readFiles } from '../shared/files';
import { notify } from '../shared/messages';
import { openFiles } from './opening';
import ShapePicture from './ShapePicture.vue';
import { labelOf } from './shape-files';
import type { Work } from './use-work';

const { work } = defineProps<{ work: Work }>();
const { file, current } = work;

const isSpinning = ref(!matchMedia('(prefers-reduced-motion: reduce)').matches);
const dropTarget = ref<number>();
// Provided rather than passed, so that a frame redraws the pictures but not the list.
const angle = ref(0);
provide('angle', angle);

let frame = 0;
function spin(time: number): void {
  angle.value = poseAt(time).angle;
  frame = requestAnimationFrame(spin);
}
watchEffect(() => {
  cancelAnimationFrame(frame);
  if (isSpinning.value) frame = requestAnimationFrame(spin);
  else angle.value = 0;
});
onUnmounted(() => cancelAnimationFrame(frame));

async function onDrop({ dataTransfer }: DragEvent, number: number): Promise<void> {
  dropTarget.value = undefined;
  await openFiles(work, await readFiles(dataTransfer?.files ?? []), { shape: number });
}

function add(): void {
  work.put(file.value.shapes.length, { ...work.shape.value, points: [], lines: [] });
}

/** The game finds its shapes by number, so a file that has them all must keep them. */
const canRemove = computed(() => {
  const { length } = file.value.shapes;
  return length < SHAPE_NAMES.length ? length > 1 : current.value >= SHAPE_NAMES.length;
});

function remove(): void {
  const { shapes } = file.value;
  if (current.value < shapes.length - 1) notify('The shapes after it have moved down a number.');
  work.change({ ...file.value, shapes: shapes.toSpliced(current.value, 1) });
}

// Scrolls the list alone, since moving the page would move the board from under the pointer.
const cards = ref<HTMLElement>();
watchPostEffect(() => {
  const list = cards.value;
  const card = list?.children[current.value] as HTMLElement | undefined;
  if (!(list && card)) return;
  const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = card;
  list.scrollLeft = Math.min(
    Math.max(list.scrollLeft, left + offsetWidth + 4 - list.clientWidth),
    left - 4,
  );
  list.scrollTop = Math.min(
    Math.max(list.scrollTop, top + offsetHeight + 4 - list.clientHeight),
    top - 4,
  );
});
</script>

<template>
  <section class="panel" aria-label="Shapes">
    <div class="toolbar">
      <h2>Shapes</h2>
      <label><input v-model="isSpinning" type="checkbox"> Spin</label>
      <button
        type="button"
        aria-label="Add shape"
        :disabled="file.shapes.length >= SHAPE_LIMITS.shapes"
        @click="add"
      >
        Add
      </button>
      <button
        type="button"
        aria-label="Remove shape"
        title="The game's own shapes cannot be removed"
        :disabled="!canRemove"
        @click="remove"
      >
        Remove
      </button>
    </div>
    <div ref="cards" class="cards" role="radiogroup" aria-label="Shape to edit">
      <label
        v-for="(shape, number) in file.shapes"
        :key="number"
        :class="{ target: number === dropTarget }"
        @dragover.prevent="dropTarget = number"
        @dragleave="dropTarget = undefined"
        @drop.prevent="onDrop($event, number)"
      >
        <input type="radio" name="shape" :checked="number === current" @change="work.show(number)">
        <ShapePicture :shape :palette="file.palette" />
        {{ labelOf(number) }}
      </label>
    </div>
  </section>
</template>

<style scoped>
h2 {
  margin-right: auto;
}

.toolbar label {
  margin-right: 6px;
}

.cards {
  position: relative;
  display: flex;
  gap: 6px;
  margin: 6px -4px -4px;
  padding: 4px;
  overflow: auto;
}

.cards label {
  position: relative;
  flex: 0 0 96px;
  border-radius: 8px;
  background: #14161c;
  color: #c5cad6;
  font-size: 12px;
  text-align: center;
  cursor: pointer;
}

.cards input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border: 2px solid transparent;
  border-radius: inherit;
  background: none;
  appearance: none;
  cursor: inherit;
}

.cards input:checked {
  border-color: var(--vp-c-brand-2);
  box-shadow: 0 0 0 1px var(--vp-c-brand-2);
}

.cards .target input {
  border: 2px dashed #fff;
}

@media (min-width: 1180px) {
  .cards {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    max-height: 640px;
  }
}
</style>
