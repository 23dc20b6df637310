<!-- One open file: its shapes, the history of edits to them, and the downloads. -->
<script setup lang="ts">
import { SHAPE_LIMITS, type Shape } from '@x/lba-shapes';
import { shapesToSvgSheet, shapeToSvg } from '@x/lba-shapes/svg';
import { computed, onMounted, onUnmounted, ref, shallowRef } from 'vue';
import { download, type OpenedFile } from '../shared/files';
import OpenFile from '../shared/OpenFile.vue';
import type { Problem } from '../shared/use-problem';
import ColorPanel from './ColorPanel.vue';
import DrawingBoard from './DrawingBoard.vue';
import type { Edit, Selection } from './editing';
import PartsPanel from './PartsPanel.vue';
import ShapeGallery from './ShapeGallery.vue';
import { labelOf, redraw, type ShapeFile, shapeToPng, writeShapeFile } from './shape-files';
import { useHistory } from './use-history';

const { file, attempt } = defineProps<{ file: ShapeFile; attempt: Problem['attempt'] }>();
const emit = defineEmits<{ open: [file: OpenedFile, shapeNumber?: number] }>();
const { palette } = file;

const { state: shapes, canUndo, canRedo, record, travel } = useHistory(file.shapes);
const saved = shallowRef(file.shapes);
const current = ref(0);
const selection = shallowRef<Selection>({});
const shape = computed(() => shapes.value[current.value]);
const isUnsaved = computed(() => shapes.value !== saved.value);
const stem = computed(() => labelOf(current.value).replace(' ', '-'));

function show(number: number): void {
  current.value = number;
  selection.value = {};
}

function edit({ apply, select, gesture }: Edit): void {
  attempt('Cannot make this change', () => {
    const edited = apply(shape.value);
    if (edited !== shape.value) record(shapes.value.with(current.value, edited), gesture);
    if (select) selection.value = select;
  });
}

function put(number: number, replacement: Shape): void {
  record(shapes.value.toSpliced(number, 1, replacement));
  show(number);
}

function importSvg({ bytes }: OpenedFile, number = current.value): void {
  put(number, redraw(shapes.value[number], bytes, palette));
}

/** Undoes or redoes, and shows the shape that changed. */
function step(direction: number): void {
  const before = shapes.value;
  travel(direction);
  const changed = shapes.value.findIndex((shape, number) => shape !== before[number]);
  show(changed < 0 ? Math.min(current.value, shapes.value.length - 1) : changed);
}

function save(): void {
  attempt(`Cannot save ${file.name}`, () => {
    download(file.name, writeShapeFile(file, shapes.value));
    saved.value = shapes.value;
  });
}

function onShortcut(event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  const inSearch = (event.target as Element).matches('[type="search"]');
  if (inSearch || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  step(key === 'z' && !event.shiftKey ? -1 : 1);
}

onMounted(() => addEventListener('keydown', onShortcut));
onUnmounted(() => removeEventListener('keydown', onShortcut));
defineExpose({ isUnsaved, importSvg });
</script>

<template>
  <div class="toolbar">
    <slot name="open" />
    <button type="button" class="primary" @click="save">
      Download {{ file.archive ? 'archive' : '.lsh' }}
    </button>
    <button type="button" @click="download('shapes.svg', shapesToSvgSheet(shapes, { palette }))">
      Download sheet
    </button>
    <span class="hint" role="status">
      {{ file.name }}, {{ shapes.length }} {{ shapes.length === 1 ? 'shape' : 'shapes' }}{{
        file.archive ? '' : `, in the colours of ${file.paletteSource}`
      }}{{ isUnsaved ? ', with unsaved changes' : '' }}
    </span>
  </div>
  <div class="bench">
    <ShapeGallery
      :shapes
      :palette
      :current
      @show="show"
      @drop="(svg, number) => emit('open', svg, number)"
    >
      <button
        type="button"
        :disabled="shapes.length >= SHAPE_LIMITS.shapes"
        @click="put(shapes.length, { color: shape.color, points: [], lines: [] })"
      >
        Add shape
      </button>
    </ShapeGallery>
    <DrawingBoard v-model:selection="selection" :shape :palette @edit="edit">
      <button type="button" :disabled="!canUndo" @click="step(-1)">Undo</button>
      <button type="button" :disabled="!canRedo" @click="step(1)">Redo</button>
    </DrawingBoard>
    <div class="side">
      <section class="panel">
        <h2>
          {{ labelOf(current) }}
          <span class="hint">{{ shape.points.length }} points, {{ shape.lines.length }} lines</span>
        </h2>
        <div class="toolbar">
          <button
            type="button"
            aria-label="Download SVG"
            @click="download(`${stem}.svg`, shapeToSvg(shape, { palette }))"
          >
            ↓ SVG
          </button>
          <button
            type="button"
            aria-label="Download PNG"
            @click="download(`${stem}.png`, shapeToPng(shape, palette))"
          >
            ↓ PNG
          </button>
          <OpenFile label="Import SVG…" accept=".svg" @open="emit('open', $event)" />
        </div>
      </section>
      <PartsPanel v-model:selection="selection" :shape @edit="edit" />
      <ColorPanel :key="current" :color="shape.color" :palette @edit="edit" />
    </div>
  </div>
</template>

<style scoped>
.bench {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  align-items: start;
}

.side,
.side > * {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}

.hint {
  font-weight: 400;
  overflow-wrap: anywhere;
}

h2 .hint {
  margin-left: 6px;
  font-size: 14px;
}

@media (min-width: 720px) {
  .bench {
    grid-template-columns: minmax(0, 1fr) 320px;
  }

  .bench > :first-child {
    grid-column: 1 / -1;
  }
}

@media (min-width: 1180px) {
  .bench {
    grid-template-columns: 324px minmax(0, 1fr) 320px;
  }

  .bench > :first-child {
    grid-column: auto;
  }
}
</style>
