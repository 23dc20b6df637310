<!-- The drawing board between its tools. -->
<script setup lang="ts">
import { FULL_TURN, flipShape, rotateShape, type Shape, scaleShape } from '@x/lba-shapes';
import { computed, type WritableComputedRef } from 'vue';
import { readFiles } from '../shared/files';
import UndoButtons from '../shared/UndoButtons.vue';
import DrawingBoard from './DrawingBoard.vue';
import { type Settings, TOOL_HINTS } from './editing';
import { openFiles } from './opening';
import type { Work } from './use-work';

const GRIDS = [1, 5, 10, 20, 25, 50];
const MIRRORS = { none: 'Off', horizontal: 'Left, right', vertical: 'Up, down', both: 'Both' };
const TRANSFORMS: Record<string, (shape: Shape) => Shape> = {
  Flip: (shape) => flipShape(shape, 'horizontal'),
  Turn: (shape) => rotateShape(shape, FULL_TURN / 4),
  Larger: (shape) => scaleShape(shape, 1.1),
  Smaller: (shape) => scaleShape(shape, 1 / 1.1),
  Clear: (shape) => ({ ...shape, points: [], lines: [] }),
};

const { work } = defineProps<{ work: Work }>();
const settings = defineModel<Settings>('settings', { required: true });
const { canUndo, canRedo } = work;

function setting<Key extends keyof Settings>(key: Key): WritableComputedRef<Settings[Key]> {
  return computed({
    get: () => settings.value[key],
    set: (value) => (settings.value = { ...settings.value, [key]: value }),
  });
}
const [tool, grid, isSnapping, mirror] = [
  setting('tool'),
  setting('grid'),
  setting('isSnapping'),
  setting('mirror'),
];

async function onDrop({ dataTransfer }: DragEvent): Promise<void> {
  await openFiles(work, await readFiles(dataTransfer?.files ?? []), { shape: work.current.value });
}
</script>

<template>
  <section aria-label="Editor">
    <div class="toolbar tools">
      <button
        v-for="(_, name) in TOOL_HINTS"
        :key="name"
        type="button"
        :aria-pressed="name === tool"
        @click="tool = name"
      >
        {{ name }}
      </button>
      <span class="gap" />
      <UndoButtons :can-undo="canUndo" :can-redo="canRedo" @undo="work.undo" @redo="work.redo" />
    </div>
    <DrawingBoard :work :settings @dragover.prevent @drop.prevent="onDrop" />
    <div class="toolbar">
      <label><input v-model="isSnapping" type="checkbox"> Snap</label>
      <label for="grid">Grid</label>
      <select id="grid" v-model="grid">
        <option v-for="step in GRIDS" :key="step" :value="step">{{ step }}</option>
      </select>
      <label for="mirror" title="Lines are drawn, and points moved, on both sides">Mirror</label>
      <select id="mirror" v-model="mirror">
        <option v-for="(label, value) in MIRRORS" :key="value" :value>{{ label }}</option>
      </select>
    </div>
    <div class="toolbar">
      <button
        v-for="(transform, name) in TRANSFORMS"
        :key="name"
        type="button"
        @click="work.edit((shape) => ({ shape: transform(shape), selection: {} }))"
      >
        {{ name }}
      </button>
    </div>
    <div class="hint stack">
      <p v-for="(hint, name) in TOOL_HINTS" :key="name" :class="{ other: name !== tool }">
        {{ hint }}
      </p>
    </div>
    <p id="board-keys" class="hint">
      Drag the background to pan; scroll or pinch to zoom. <kbd>Alt</kbd>
      skips snapping. <kbd>N</kbd> and <kbd>P</kbd> select the next and previous point, the arrows
      move it (by 10 with <kbd>Shift</kbd>) and <kbd>Delete</kbd> removes it.
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}

.tools {
  gap: 6px;
}

.gap {
  flex: 1;
}

select {
  padding-inline: 4px;
}

/* All the hints take one place, so that changing the tool moves nothing. */
.stack {
  display: grid;
}

.stack p {
  grid-area: 1 / 1;
}

.other {
  visibility: hidden;
}

kbd {
  padding: 0 4px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 4px;
  font: inherit;
}
</style>
