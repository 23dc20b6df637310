<!-- The open shape, large, with a handle on every point. -->
<script setup lang="ts">
import {
  FULL_TURN,
  flipShape,
  type Palette,
  rotateShape,
  type Shape,
  scaleShape,
} from '@x/lba-shapes';
import { computed, ref } from 'vue';
import { type Edit, type Selection, TOOL_HINTS, type Tool } from './editing';
import { useBoardInput } from './use-board-input';
import { cssColor } from './view';

const TRANSFORMS: Record<string, Edit['apply']> = {
  Mirror: (shape) => flipShape(shape, 'horizontal'),
  Turn: (shape) => rotateShape(shape, FULL_TURN / 4),
  Larger: (shape) => scaleShape(shape, 1.1),
  Smaller: (shape) => scaleShape(shape, 1 / 1.1),
};

const { shape } = defineProps<{ shape: Shape; palette: Palette }>();
const selection = defineModel<Selection>('selection', { required: true });
const emit = defineEmits<{ edit: [edit: Edit] }>();
const tool = ref<Tool>('Move');
const { reach, onPointerDown, onPointerMove, onRelease, onKey } = useBoardInput({
  shape: () => shape,
  selection,
  tool,
  edit: (edit) => emit('edit', edit),
});

const viewBox = computed(() => [-1, -1, 2, 2].map((side) => side * reach.value * 1.04).join(' '));
const grid = computed(() => {
  const far = reach.value;
  const rules = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => (step * far) / 4);
  return rules.map((at) => `M${at} ${-far}V${far}M${-far} ${at}H${far}`);
});
const strokes = computed(() =>
  shape.lines.map(
    (line) => `M${line.map((end) => `${shape.points[end].x} ${shape.points[end].y}`)}`,
  ),
);
const handles = computed(() => shape.points.map(({ x, y }) => `M${x} ${y}h0`));
</script>

<template>
  <section aria-label="Editor">
    <div class="toolbar">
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
      <slot />
    </div>
    <svg
      :viewBox
      :class="[tool, { dense: handles.length > 80 }]"
      role="application"
      :tabindex="0"
      aria-label="Drawing board"
      aria-describedby="board-keys"
      @pointerdown="onPointerDown"
      @pointermove="onPointerMove"
      @lostpointercapture="onRelease"
      @keydown="onKey"
    >
      <path class="grid" :d="grid.join('')" />
      <path class="axes" :d="grid[4]" />
      <path
        v-for="(d, line) in strokes"
        :key="line"
        :d
        :data-line="line"
        :class="['grab', { selected: line === selection.line }]"
      />
      <path class="lines" :d="strokes.join('')" :stroke="cssColor(palette, shape.color)" />
      <path v-if="selection.point !== undefined" class="halo" :d="handles[selection.point]" />
      <path class="handles" :d="handles.join('')" />
    </svg>
    <div class="toolbar">
      <button
        v-for="(apply, name) in TRANSFORMS"
        :key="name"
        type="button"
        @click="emit('edit', { apply })"
      >
        {{ name }}
      </button>
    </div>
    <p id="board-keys" class="hint">
      {{ TOOL_HINTS[tool] }} On the board, <kbd>N</kbd> and <kbd>P</kbd> select the next and
      previous point, the arrows move it (by 10 with <kbd>Shift</kbd>) and <kbd>Delete</kbd> removes
      it.
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}

.gap {
  flex: 1;
}

kbd {
  padding: 0 4px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 4px;
  font: inherit;
}

svg {
  width: 100%;
  max-height: max(320px, 100vh - 330px);
  aspect-ratio: 1;
  border-radius: 10px;
  background: #14161c;
  fill: none;
  stroke-linecap: round;
  touch-action: none;
  user-select: none;
}

svg:is(.Draw, .Erase) {
  cursor: crosshair;
}

path {
  vector-effect: non-scaling-stroke;
  pointer-events: none;
}

.grid {
  stroke: #ffffff12;
}

.axes {
  stroke: #ffffff24;
}

.grab {
  stroke-width: 16;
  pointer-events: stroke;
}

:where(svg:not(.Draw)) .grab:hover {
  stroke: #ffffff1c;
}

.grab.selected,
.halo {
  stroke: #6f8dff99;
}

.lines {
  stroke-width: 2.5;
}

.halo {
  stroke-width: 22;
}

.handles {
  stroke: #fff;
  stroke-width: 8;
}

.dense .handles {
  stroke-width: 3.5;
}
</style>
