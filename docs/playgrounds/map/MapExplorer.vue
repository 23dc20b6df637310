<script setup lang="ts">
import { renderMinimap } from '@x/iso-map/render';
import { saveGame } from '@x/iso-map/save';
import { computed, reactive, shallowRef } from 'vue';
import DraftList from '../shared/drafts/DraftList.vue';
import DraftSafety from '../shared/drafts/DraftSafety.vue';
import { useDrafts } from '../shared/drafts/use-drafts';
import MessageBar from '../shared/MessageBar.vue';
import FileBar from './FileBar.vue';
import { firstRecipe, generateKingdom } from './game/generate';
import { loadKingdom } from './game/kingdom';
import MapGame from './MapGame.vue';
import { createSession, originOf, type Session, type Turn, type World } from './session';
import { defaultSettings } from './settings';

const session = shallowRef<Session>();
const settings = reactive({ ...defaultSettings });

const drafts = useDrafts<{ turn: Turn; time: number }, { world: World; save: Uint8Array }>('map', {
  restore(packed) {
    session.value = packed
      ? createSession(packed.world, loadKingdom(packed.save))
      : createSession(
          { name: firstRecipe.seed },
          generateKingdom(firstRecipe, { width: 400, height: 400 }),
        );
  },
  // A game that is only brought up to date, as each frame of a pause does, has not been edited.
  work() {
    const { history, kingdom } = session.value as Session;
    return { turn: history.state.value, time: kingdom.value.tick + kingdom.value.remainder };
  },
  origin: ({ turn }) => originOf(turn.world),
  pack: ({ turn }) => ({ world: turn.world, save: saveGame(turn.kingdom.value) }),
  describe({ turn }) {
    const { map, data } = turn.kingdom.value;
    return {
      label: turn.world.name,
      summary: `${map.width} × ${map.height} · gold: ${data.gold} · buildings: ${map.buildings.length}`,
      picture: renderMinimap(map, { width: 96, height: 96 }),
    };
  },
  view: { settings: computed({ get: () => settings, set: (it) => Object.assign(settings, it) }) },
  // Packing a save costs a few frames, so it is seldom done in play. Leaving always does it.
  pauseMs: 15_000,
});
</script>

<template>
  <div class="playground explorer">
    <div class="toolbar heading">
      <h1>Map explorer</h1>
      <FileBar v-if="session && drafts.isReady.value" :session><DraftList :drafts /></FileBar>
    </div>
    <MapGame v-if="session && drafts.isReady.value" :session :settings />
    <p id="map-controls" class="hint">
      Click or drag a box to select, and right click to send. Drag with the right button to pan, and
      scroll to zoom. By touch, tap to select and to send, drag to pan, and pinch to zoom. From the
      keyboard, the arrows pan, + and − zoom, and Enter taps the middle. A click on a gate opens or
      shuts it. Undo takes the whole game back to just before your last action.
    </p>
    <p class="hint">
      Drop a save, or a <a href="../iso-map/tiled.html">Tiled map</a> with its tilesets and
      pictures, anywhere to open it. Nothing leaves your browser.
    </p>
    <DraftSafety :drafts />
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
