<!-- The open shape, large, with a handle on every point and a preview of the next click. -->
<script setup lang="ts">
import { drawBetween } from '@x/lba-shapes';
import { computed, ref, toRef } from 'vue';
import BoardGrid from './BoardGrid.vue';
import type { Selection, Settings } from './editing';
import { useCamera } from './use-camera';
import { useGestures } from './use-gestures';
import { useTools } from './use-tools';
import type { Work } from './use-work';
import { cssColor, dotsPath, linesPath } from './view';

const { work, settings } = defineProps<{ work: Work; settings: Settings }>();
const { file, selection } = work;
const board = ref<SVGSVGElement>();
const camera = useCamera(board);
const tools = useTools(
  work,
  toRef(() => settings),
  camera,
);
const listeners = useGestures(camera, tools);
const { bounds, unitsPerPixel } = camera;
const { shown, aim } = tools;

const viewBox = computed(() => {
  const { minX, minY, maxX, maxY } = bounds.value;
  return `${minX} ${minY} ${maxX - minX} ${maxY - minY}`;
});
const color = computed(() => cssColor(file.value.palette, shown.value.color));

/** A part as path data. A point that is to be erased takes its lines with it. */
function partPath({ point = -1, line }: Selection, withLines = false): string {
  const { points, lines } = shown.value;
  const picked = lines.filter(
    (ends, number) => number === line || (withLines && ends.includes(point)),
  );
  return linesPath(shown.value, picked) + dotsPath(points.filter((_, number) => number === point));
}

const nextStroke = computed(() => {
  if (settings.tool !== 'Draw' || !aim.value) return '';
  const from = shown.value.points[selection.value.point ?? -1] ?? aim.value.at;
  const blank = { color: 0, points: [], lines: [] };
  const ghost = drawBetween(blank, from, aim.value.at, { mirror: settings.mirror });
  return linesPath(ghost, ghost.lines) + dotsPath(ghost.points);
});
</script>

<template>
  <div class="board">
    <svg
      ref="board"
      :viewBox
      :class="[settings.tool, { dense: shown.points.length > 80 }]"
      role="application"
      :tabindex="0"
      aria-label="Drawing board"
      aria-describedby="board-keys"
      v-bind="listeners"
      @keydown="tools.onKey"
    >
      <BoardGrid :bounds :units-per-pixel="unitsPerPixel" :step="settings.grid" />
      <path class="selected" :d="partPath(selection)" />
      <path v-if="aim" class="aim" :d="partPath(aim.part, settings.tool === 'Erase')" />
      <path class="lines" :d="linesPath(shown, shown.lines)" :stroke="color" />
      <path class="next" :d="nextStroke" :stroke="color" />
      <path class="handles" :d="dotsPath(shown.points)" />
    </svg>
    <span v-if="aim" class="position" data-testid="position"
      >x {{ aim.at.x }}, y {{ aim.at.y }}</span
    >
    <div class="zoom">
      <button type="button" aria-label="Zoom out" @click="camera.move(1 / 1.5)">−</button>
      <button type="button" aria-label="Zoom in" @click="camera.move(1.5)">+</button>
      <button type="button" @click="camera.fit(shown)">Fit</button>
    </div>
  </div>
</template>

<style scoped>
.board {
  position: relative;
}

svg {
  width: 100%;
  max-height: max(320px, 100vh - 370px);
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
}

.selected {
  stroke: #6f8dff99;
  stroke-width: 18;
}

.aim {
  stroke: #ffffff38;
  stroke-width: 14;
}

.Erase .aim {
  stroke: #ff4d4dcc;
}

.lines {
  stroke-width: 2.5;
}

.next {
  stroke-width: 5;
  opacity: 0.45;
}

.handles {
  stroke: #fff;
  stroke-width: 7;
}

.dense .handles {
  stroke-width: 3.5;
}

.position,
.zoom {
  position: absolute;
  bottom: 6px;
  color: #dfe3ec;
}

.position {
  left: 6px;
  padding: 0 6px;
  border-radius: 6px;
  background: #262a35;
  font-variant-numeric: tabular-nums;
  pointer-events: none;
}

.zoom {
  right: 6px;
  display: flex;
  gap: 4px;
}

.zoom button {
  border-color: #3a4050;
  background: #262a35;
}
</style>
