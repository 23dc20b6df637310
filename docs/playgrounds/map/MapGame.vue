<!-- One map in play. Another map gets a new one of these. -->
<script setup lang="ts">
import { type IsoMap, selectLine, type Tile } from '@x/iso-map';
import { type Ref, ref } from 'vue';
import type { Problem } from '../shared/use-problem';
import MapView from './MapView.vue';
import PlayPanel from './PlayPanel.vue';
import { defaultSettings } from './settings';
import ToolPanel from './ToolPanel.vue';
import type { Run } from './use-worker';
import { useWorld } from './use-world';

const props = defineProps<{ game: { map: Ref<IsoMap> }; run: Run; attempt: Problem['attempt'] }>();
const { map } = props.game;
const world = useWorld(map, props.run);
const settings = ref({ ...defaultSettings });
let brushAt: Tile | null = null;

function use(tile: Tile | null, isStart: boolean): void {
  const { tool, terrain, brushRadius } = settings.value;
  const from = isStart ? null : brushAt;
  brushAt = tile;
  if (!tile) return;
  if (tool === 'send') props.attempt('Cannot find a route', () => world.hero.send(tile));
  else world.paint(selectLine(map.value, from ?? tile, tile, brushRadius), terrain, !from);
}

function release(): void {
  const home = map.value.castle ?? world.hero.tile();
  if (home) props.attempt('Cannot release them', () => world.crowd.release(home));
}
</script>

<template>
  <div class="game">
    <MapView :map="map" :world="world" :settings="settings" @use="use" />
    <div class="side">
      <PlayPanel v-model="settings" :map="map" :world="world" @release="release" />
      <ToolPanel
        v-model="settings"
        :terrain-types="map.terrainTypes"
        :can-undo="world.history.value.length > 0"
        @undo="world.undo"
      />
    </div>
  </div>
</template>

<style scoped>
.game {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 270px;
  gap: 12px;
  align-items: start;
}

.side,
.side :deep(.panel) {
  display: grid;
  gap: 8px;
  align-content: start;
}

.side :deep(label) {
  display: flex;
  align-items: center;
  gap: 6px;
}

.side :deep(.slider) {
  flex: 1;
}

.side :deep(.slider input) {
  flex: 1;
  width: 0;
}

@media (max-width: 800px) {
  .game {
    grid-template-columns: minmax(0, 1fr);
  }

  .side {
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  }
}
</style>
