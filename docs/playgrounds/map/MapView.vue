<!-- The game's screen, and what is under the pointer. It also drives the game's clock. -->
<script setup lang="ts">
import { fitCamera, knownMap, type Point, type Tile, zoomCamera } from '@x/iso-map';
import type { GameScreen } from '@x/iso-map-pixi';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Session } from './session';
import type { Settings } from './settings';
import TileReadout from './TileReadout.vue';
import { useScreen } from './use-screen';

const { session, settings } = defineProps<{ session: Session; settings: Settings }>();
const { kingdom } = session;
const element = ref<HTMLElement>();
const screen = useScreen(element, session, settings);
defineExpose({ screen });

// With no castle there is no kingdom to keep secrets from.
const side = computed(() => (settings.hasFog && kingdom.value.map.castle ? 'player' : null));
const map = computed(() => (side.value ? knownMap(kingdom.value, side.value) : kingdom.value.map));
let pointer: Point | undefined;
const hovered = shallowRef<Tile | null>(null);

function frame({ controls, view, minimap }: GameScreen, seconds: number): void {
  session.tick(settings.isPaused ? 0 : seconds * settings.speed, settings.blocksSight);
  // The player gives orders even while everything is shown.
  const scene = { ...controls.update({ game: kingdom.value }), side: side.value };
  view.update(scene);
  minimap.update(scene);
  hovered.value = pointer ? (view.pick(pointer)?.tile ?? view.tileAt(pointer)) : null;
}
watch(
  screen,
  (made) => {
    hovered.value = null;
    made?.app.ticker.add(({ deltaMS }) => frame(made, deltaMS / 1000));
  },
  { flush: 'sync' },
);

function point(event?: PointerEvent): void {
  pointer = event && { x: event.offsetX, y: event.offsetY };
}

function zoom(factor: number | 'fit'): void {
  const controls = screen.value?.controls;
  if (!controls) return;
  const { camera } = controls;
  controls.camera = factor === 'fit' ? fitCamera(camera, map.value) : zoomCamera(camera, factor);
}
</script>

<template>
  <div class="map-view">
    <div class="stage">
      <div
        ref="element"
        class="map"
        role="application"
        aria-label="Map"
        aria-describedby="map-controls"
        :aria-busy="!screen"
        @pointerdown="point"
        @pointermove="point"
        @pointerleave="point()"
      />
      <p class="gold"><b>{{ kingdom.data.gold.toLocaleString('en') }}</b> gold</p>
      <div class="buttons">
        <button type="button" aria-label="Zoom in" @click="zoom(2)">+</button>
        <button type="button" aria-label="Zoom out" @click="zoom(0.5)">−</button>
        <button type="button" @click="zoom('fit')">Whole map</button>
      </div>
    </div>
    <TileReadout :map :fog="side ? kingdom.fogs[side] : undefined" :tile="hovered" />
  </div>
</template>

<style scoped>
.map-view {
  overflow: hidden;
  border-radius: 10px;
  background: var(--vp-c-bg-soft);
}

.stage {
  position: relative;
}

.map {
  height: clamp(340px, 100svh - 235px, 860px);
  background: #000;
}

/* An outline round the canvas would be cut off. */
.map :deep(canvas:focus-visible) {
  outline-offset: -3px;
}

.gold {
  position: absolute;
  top: 10px;
  left: 10px;
  padding: 3px 12px;
  border-radius: 16px;
  background: #000a;
  color: #ffd75e;
  font-size: 16px;
  font-variant-numeric: tabular-nums;
  pointer-events: none;
}

.buttons {
  position: absolute;
  top: 10px;
  right: 10px;
  display: flex;
  gap: 6px;
}

.tile-readout {
  display: block;
  overflow: hidden;
  padding: 6px 12px;
  font-variant-numeric: tabular-nums;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@media (max-width: 860px) {
  .map {
    height: max(280px, 100svh - 420px);
  }

  .tile-readout {
    font-size: 12px;
  }
}
</style>
