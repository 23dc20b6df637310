<!-- The game in play: its tools, its view and its panels. -->
<script setup lang="ts">
import { ref } from 'vue';
import MapView from './MapView.vue';
import PlayPanel from './PlayPanel.vue';
import type { Session } from './session';
import type { Settings } from './settings';
import ToolBar from './ToolBar.vue';
import AssumptionPanel from './tiled/AssumptionPanel.vue';
import WorldPanel from './WorldPanel.vue';

defineProps<{ session: Session; settings: Settings }>();
const view = ref<InstanceType<typeof MapView>>();
</script>

<template>
  <div class="game">
    <div class="board">
      <ToolBar :session :settings :screen="view?.screen" />
      <MapView ref="view" :session :settings />
    </div>
    <div class="side">
      <AssumptionPanel
        v-if="session.world.value.tiled"
        :session
        :tiled="session.world.value.tiled"
      />
      <PlayPanel :session :settings :controls="view?.screen?.controls" />
      <WorldPanel :session />
    </div>
  </div>
</template>

<style scoped>
.game {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 290px;
  gap: 12px;
  align-items: start;
}

.board,
.side,
.side :deep(.panel) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  align-content: start;
}

.side :deep(label) {
  display: flex;
  align-items: center;
  gap: 6px;
}

.side :deep(.wide),
.side :deep(.wide > *) {
  flex: 1;
  min-width: 0;
}

@media (max-width: 860px) {
  .game {
    grid-template-columns: minmax(0, 1fr);
  }

  .side {
    grid-template-columns: repeat(auto-fit, minmax(270px, 1fr));
  }
}
</style>
