<!-- The map, its minimap and what is under the pointer. It also drives the game's clock. -->
<script setup lang="ts">
import {
  clampCamera,
  fitCamera,
  isOnMap,
  knownMap,
  type Point,
  panCamera,
  pickTile,
  type Tile,
  unitPoses,
  zoomCamera,
} from '@x/iso-map';
import { computed, onMounted, ref, shallowRef, watch } from 'vue';
import { type Person, tileUnder } from '../game/orders';
import { BUILDINGS, type BuildingKind } from '../game/rules';
import { objectionTo, planBuilding } from '../game/works';
import type { Session } from '../session';
import type { Settings } from '../settings';
import type { Tools } from '../use-tools';
import MiniMap from './MiniMap.vue';
import { listenToKeys, listenToPointers, type MapCommands } from './map-input';
import { type Painter, routesOf, type Scene } from './scene';
import TileReadout from './TileReadout.vue';
import { useCamera } from './use-camera';
import { useFrames } from './use-frames';
import { usePainter } from './use-painter';
import { useWalls } from './use-walls';

const { session, settings, tools } = defineProps<{
  session: Session;
  settings: Settings;
  tools: Tools;
}>();
const { kingdom } = session;
const view = ref<HTMLElement>();
const { camera, move, lookAt } = useCamera(view, session);
const painter = usePainter(view, settings, () => kingdom.value.map);
let pointer: Point | undefined;
defineExpose({ lookAt });

// With no castle there is no game yet, only a map to look at.
const seenBy = computed(() => (settings.hasFog && kingdom.value.map.castle ? 'player' : undefined));
const map = useWalls(
  computed(() => (seenBy.value ? knownMap(kingdom.value, seenBy.value) : kingdom.value.map)),
);
const fog = computed(() => seenBy.value && kingdom.value.fogs[seenBy.value]);
const people = computed(() => {
  const { ids, x, y } = unitPoses(kingdom.value, { seenBy: seenBy.value });
  const poses = new Map(Array.from(ids, (id, i) => [id, { x: x[i], y: y[i] }]));
  return session.people.value.flatMap((person) =>
    poses.has(person.id) ? { ...person, ...poses.get(person.id) } : [],
  );
});

/** Orders and clearing go to the thing that is pointed at, such as a chest's lid. Work goes to the ground. */
function aimAt(point: Point): { tile: Tile | null; person?: Person } {
  const picked = ['send', 'clear'].includes(settings.tool) && painter.value?.pick(point);
  // The painter may still show the world before this one.
  return picked && isOnMap(map.value, picked.tile)
    ? picked
    : { tile: pickTile(map.value, camera.value, point) };
}
const hovered = shallowRef<Tile | null>(null);
watch(session.world, () => (hovered.value = null), { flush: 'sync' });

const site = computed(() => {
  const [kind, tile] = [settings.tool as BuildingKind, hovered.value];
  if (!tile || !(kind in BUILDINGS)) return null;
  return { building: planBuilding(kind, tile), objection: objectionTo(kingdom.value, kind, tile) };
});

const scene = computed((): Scene => {
  const { units, tick, rules } = kingdom.value;
  const chosen = tools.chosen.value;
  return {
    map: map.value,
    camera: camera.value,
    fog: fog.value,
    seconds: tick / rules.ticksPerSecond,
    people: people.value,
    routes: routesOf(
      units,
      chosen.length > 1 ? chosen.filter(({ kind }) => kind !== 'crowd') : chosen,
    ),
    selection: [hovered.value ?? [], chosen.length === 1 ? tileUnder(chosen[0]) : []].flat(),
    site: site.value && { building: site.value.building, isAllowed: !site.value.objection },
  };
});

let drawn: [Painter, Scene] | undefined;
const frameRate = useFrames((seconds) => {
  session.tick(settings.isPaused ? 0 : seconds * settings.speed, settings.blocksSight);
  const isNew = drawn?.[0] !== painter.value || drawn?.[1] !== scene.value;
  if (painter.value && (isNew || painter.value.isSharp?.() === false)) {
    drawn = [painter.value, scene.value];
    painter.value.draw(scene.value);
    commands.hover(pointer);
  }
});
/** As where a browser has no graphics card, and only pretends to. */
const isGpuSlow = computed(() => settings.usesGpu && (frameRate.value ?? Infinity) < 10);

const commands: MapCommands = {
  draws: tools.draws,
  pan: (by) => move(panCamera(camera.value, by)),
  zoom(factor, about) {
    // Limited first, so that the view does not slide when it can zoom no further.
    const { zoom } = clampCamera(zoomCamera(camera.value, factor), map.value);
    move(zoomCamera(camera.value, zoom / camera.value.zoom, about));
  },
  fit: () => move(fitCamera(camera.value, map.value)),
  hover(point) {
    pointer = point;
    const tile = point ? aimAt(point).tile : null;
    if (tile?.x !== hovered.value?.x || tile?.y !== hovered.value?.y) hovered.value = tile;
  },
  use(point, isStart) {
    const { tile, person } = aimAt(point);
    tools.use(tile, isStart, person);
  },
};
onMounted(() => {
  listenToPointers(view.value as HTMLElement, commands);
  listenToKeys(view.value as HTMLElement, commands);
});
</script>

<template>
  <div class="map-view">
    <div class="stage">
      <!-- biome-ignore-start lint/a11y/noNoninteractiveTabindex: it takes keys, as an application does -->
      <div
        ref="view"
        class="map"
        role="application"
        tabindex="0"
        aria-label="Map"
        aria-describedby="map-controls"
      />
      <!-- biome-ignore-end lint/a11y/noNoninteractiveTabindex: see above -->
      <MiniMap :map :fog :camera :people @look="lookAt" />
      <p class="gold"><b>{{ kingdom.data.gold.toLocaleString('en') }}</b> gold</p>
      <div class="buttons">
        <button type="button" aria-label="Zoom in" @click="commands.zoom(2)">+</button>
        <button type="button" aria-label="Zoom out" @click="commands.zoom(0.5)">−</button>
        <button type="button" @click="commands.fit">Whole map</button>
        <button v-if="isGpuSlow" type="button" class="primary" @click="settings.usesGpu = false">
          Slow? Try without GPU
        </button>
      </div>
    </div>
    <div class="status">
      <span v-if="site?.objection" class="objection">{{ site.objection }}</span>
      <TileReadout v-else :map :fog :tile="hovered" />
      <span v-if="frameRate" class="hint">{{ frameRate }} frames a second</span>
    </div>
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
  height: clamp(340px, 100svh - 215px, 860px);
  background: #000;
  cursor: crosshair;
  touch-action: none;
}

.map :deep(canvas) {
  width: 100%;
  height: 100%;
  pointer-events: none;
}

/* An outline round the canvas would be cut off. */
.stage:has(.map:focus-visible)::after {
  position: absolute;
  inset: 0;
  border: 3px solid var(--vp-c-brand-1);
  border-radius: 10px 10px 0 0;
  content: "";
  pointer-events: none;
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
  bottom: 10px;
  left: 10px;
  display: flex;
  flex-wrap: wrap-reverse;
  gap: 6px;
}

.buttons button {
  min-width: 34px;
}

.status {
  display: flex;
  justify-content: space-between;
  gap: 12px;
  padding: 6px 12px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.status > :first-child {
  overflow: hidden;
  text-overflow: ellipsis;
}

.objection {
  color: var(--vp-c-danger-1);
}

@media (max-width: 860px) {
  .map {
    height: max(280px, 100svh - 380px);
  }

  .status {
    font-size: 12px;
  }
}
</style>
