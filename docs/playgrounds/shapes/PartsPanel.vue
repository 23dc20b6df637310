<!-- Points and lines by number: everything that the board does, without a pointer. -->
<script setup lang="ts">
import { addPoint, findLine, SHAPE_LIMITS, splitLine } from '@x/lba-shapes';
import { computed } from 'vue';
import { notify } from '../shared/messages';
import NumberField from '../shared/NumberField.vue';
import { joining, moving, removing } from './editing';
import type { Mirror } from './mirror';
import type { Work } from './use-work';

const { work, mirror } = defineProps<{ work: Work; mirror: Mirror }>();
const { shape, selection } = work;

const point = computed({
  get: () => selection.value.point,
  set: (point) => (selection.value = { point }),
});
const line = computed({
  get: () => selection.value.line,
  set: (line) => (selection.value = { line }),
});
const position = computed(() => shape.value.points[point.value ?? -1]);
const others = computed(() => [...shape.value.points.keys()].filter((it) => it !== point.value));

function add(): void {
  work.edit((old) => ({
    shape: addPoint(old, { x: 0, y: 0 }),
    selection: { point: old.points.length },
  }));
}

function move(axis: 'x' | 'y', value: number): void {
  work.edit(moving(Number(point.value), { ...position.value, [axis]: value }, mirror));
}

function join({ target }: Event): void {
  const to = Number(new FormData(target as HTMLFormElement).get('to'));
  const from = Number(point.value);
  if (findLine(shape.value, from, to) === null) work.edit(joining(from, to, mirror));
  else notify(`Points ${from} and ${to} are joined already.`);
}

function split(): void {
  work.edit((old) => {
    const index = Number(line.value);
    const [from, to] = old.lines[index].map((end) => old.points[end]);
    const middle = { x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
    return { shape: splitLine(old, index, middle), selection: { point: old.points.length } };
  });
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
      <button type="button" aria-label="Add point" @click="add">Add</button>
      <button
        type="button"
        aria-label="Remove point"
        :disabled="!position"
        @click="work.edit(removing(selection))"
      >
        Remove
      </button>
    </div>
    <div class="row">
      <span>At x, y</span>
      <NumberField
        v-for="axis in ['x', 'y'] as const"
        :key="axis"
        data-undoable
        :label="axis"
        :min="SHAPE_LIMITS.minCoordinate"
        :max="SHAPE_LIMITS.maxCoordinate"
        :disabled="!position"
        :model-value="position?.[axis] ?? 0"
        @update:model-value="move(axis, $event)"
      />
    </div>
    <form class="row" @submit.prevent="join">
      <label for="join">Join to</label>
      <select id="join" :key="point" name="to" :disabled="!position">
        <option v-for="number in others" :key="number" :value="number">
          {{ number }}
        </option>
      </select>
      <button type="submit" :disabled="!position || others.length === 0">Add line</button>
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
        @click="work.edit(removing(selection))"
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

select {
  flex: 1;
  width: 0;
  padding-inline: 6px;
}

.row :deep(:is(select, input):disabled) {
  opacity: 0.45;
}
</style>
