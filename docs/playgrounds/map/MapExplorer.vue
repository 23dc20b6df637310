<script setup lang="ts">
import { saveGame } from '@x/iso-map/save';
import { reactive, shallowRef } from 'vue';
import DraftMenu from '../shared/DraftMenu.vue';
import MessageBar from '../shared/MessageBar.vue';
import { useDraft } from '../shared/use-draft';
import FileBar from './FileBar.vue';
import { firstRecipe, generateKingdom } from './game/generate';
import { loadKingdom } from './game/kingdom';
import MapGame from './MapGame.vue';
import { createSession, type Session, type World } from './session';
import { defaultSettings, type Settings } from './settings';

const session = shallowRef<Session>();
const settings = reactive({ ...defaultSettings });

const drafts = useDraft<{ world: World; save: Uint8Array; settings: Settings }>('map', {
  changes: () => [session.value?.kingdom.value, { ...settings }],
  save() {
    const { world, kingdom } = session.value as Session;
    return { world: world.value, save: saveGame(kingdom.value), settings: { ...settings } };
  },
  restore(draft) {
    session.value = draft
      ? createSession(draft.world, loadKingdom(draft.save))
      : createSession(
          { name: firstRecipe.seed },
          generateKingdom(firstRecipe, { width: 400, height: 400 }),
        );
    Object.assign(settings, draft?.settings);
  },
  label: () => session.value?.world.value.name ?? '',
  // Packing a save costs a few frames, so it is seldom done in play. Leaving always does it.
  pauseMs: 15_000,
});
</script>

<template>
  <div class="playground explorer">
    <div class="toolbar heading">
      <h1>Map explorer</h1>
      <FileBar v-if="session" :session><DraftMenu :drafts /></FileBar>
    </div>
    <MapGame v-if="session" :session :settings />
    <p id="map-controls" class="hint">
      Drag to pan, and scroll or pinch to zoom. With a tool that draws, pan with the right button or
      two fingers. From the keyboard, the arrows pan (finely with Shift), + and − zoom, 0 shows the
      whole map, and Enter clicks the middle. Undo takes the whole game back to just before your
      last action.
    </p>
    <p class="hint">
      Drop a save, or a <a href="../iso-map/tiled.html">Tiled map</a> with its tilesets, anywhere to
      open it. Nothing leaves your browser, and your game is here when you come back.
    </p>
    <MessageBar />
  </div>
</template>

<style scoped>
.explorer {
  gap: 10px;
  padding-top: 14px;
}

.heading {
  justify-content: space-between;
}
</style>
