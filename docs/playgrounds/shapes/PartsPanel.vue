<!-- Points and lines by number: everything that the board does, without a pointer. -->
<script setup lang="ts">
import { movePoint, SHAPE_LIMITS, type Shape, splitLine } from '@x/lba-shapes';
import { computed } from 'vue';
import { type Edit, extending, joining, removing, type Selection } from './editing';

const { shape } = defineProps<{ shape: Shape }>();
const selection = defineModel<Selection>('selection', { required: true });
const emit = defineEmits<{ edit: [edit: Edit] }>();

const point = computed({
  get: () => selection.value.point,
  set: (point) => (selection.value = { point }),
});
const line = computed({
  get: () => selection.value.line,
  set: (line) => (selection.value = { line }),
});
const position = computed(() => shape.points[point.value ?? -1]);

function move(axis: 'x' | 'y', { target }: Event): void {
  const input = target as HTMLInputElement;
  if (!input.validity.valid) return; // such as a lone minus, on the way to a number
  const to = { ...position.value, [axis]: input.valueAsNumber };
  const index = Number(point.value);
  emit('edit', { apply: (old) => movePoint(old, index, to), gesture: selection.value });
}

function join({ target }: Event): void {
  const to = Number(new FormData(target as HTMLFormElement).get('to'));
  emit('edit', joining(Number(point.value), to));
}

function split(): void {
  const index = Number(line.value);
  const [from, to] = shape.lines[index].map((end) => shape.points[end]);
  const middle = { x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
  const select = { point: shape.points.length };
  emit('edit', { apply: (old) => splitLine(old, index, middle), select });
}
</script>

<template>
  <section class="panel" aria-label="Points and lines">
    <div class="row">
      <label for="point">Point</label>
      <select id="point" v-model="point">
        <option :value="undefined">None</option>
        <option v-for="(_, number) in shape.points" :key="number" :value="number">
          {{ number }}
        </option>
      </select>
      <button
        type="button"
        aria-label="Add point"
        @click="emit('edit', extending(shape, { x: 0, y: 0 }))"
      >
        Add
      </button>
      <button
        type="button"
        aria-label="Remove point"
        :disabled="!position"
        @click="emit('edit', removing(selection))"
      >
        Remove
      </button>
    </div>
    <div class="row">
      <span>At x, y</span>
      <input
        v-for="axis in ['x', 'y'] as const"
        :key="axis"
        type="number"
        required
        :min="SHAPE_LIMITS.minCoordinate"
        :max="SHAPE_LIMITS.maxCoordinate"
        :aria-label="axis"
        :disabled="!position"
        :value="position?.[axis]"
        @input="move(axis, $event)"
        @change="($event.target as HTMLInputElement).reportValidity()"
      >
    </div>
    <form class="row" @submit.prevent="join">
      <label for="join">Join to</label>
      <select id="join" name="to" :disabled="!position">
        <option v-for="(_, number) in shape.points" :key="number" :value="number">
          {{ number }}
        </option>
      </select>
      <button type="submit" :disabled="!position">Add line</button>
    </form>
    <div class="row">
      <label for="line">Line</label>
      <select id="line" v-model="line">
        <option :value="undefined">None</option>
        <option v-for="([ from, to ], number) in shape.lines" :key="number" :value="number">
          {{ from }} → {{ to }}
        </option>
      </select>
      <button type="button" aria-label="Split line" :disabled="line === undefined" @click="split">
        Split
      </button>
      <button
        type="button"
        aria-label="Remove line"
        :disabled="line === undefined"
        @click="emit('edit', removing(selection))"
      >
        Remove
      </button>
    </div>
  </section>
</template>

<style scoped>
.row {
  display: flex;
  gap: 6px;
  align-items: center;
}

.row > :first-child {
  flex: 0 0 48px;
}

select,
input {
  flex: 1;
  width: 0;
  padding-inline: 6px;
}

:is(select, input):disabled {
  opacity: 0.45;
}
</style>
