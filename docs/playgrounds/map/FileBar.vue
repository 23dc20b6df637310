<script setup lang="ts">
import { encodeMap, saveGame } from '@x/iso-map/save';
import { exportTiled } from '@x/iso-map/tiled';
import { download } from '../shared/files';
import { attempt, notify } from '../shared/messages';
import OpenFiles from '../shared/OpenFiles.vue';
import UndoButtons from '../shared/UndoButtons.vue';
import { useShortcut } from '../shared/use-shortcut';
import { createOpener } from './open-files';
import type { Session } from './session';

const { session } = defineProps<{ session: Session }>();
const { history, world, kingdom } = session;
const open = createOpener(session);

function save(): void {
  attempt('Cannot save the game', () =>
    download(`${world.value.name}.isogame`, saveGame(kingdom.value)),
  );
}
useShortcut(['s'], save);

function exportAs({ target }: Event): void {
  const menu = target as HTMLSelectElement;
  const { name } = world.value;
  const { map } = kingdom.value;
  attempt('Cannot export the map', () => {
    if (menu.value === 'isomap') return download(`${name}.isomap`, encodeMap(map));
    const { tmj, png, imageName } = exportTiled(map);
    if (menu.value === 'png') return download(imageName, png);
    download(`${name}.tmj`, tmj);
    notify(`Tiled looks for ${imageName} beside the map, so export the tileset too.`);
  });
  menu.selectedIndex = 0;
}
</script>

<template>
  <div class="toolbar files">
    <UndoButtons
      :can-undo="history.canUndo.value"
      :can-redo="history.canRedo.value"
      @undo="history.undo"
      @redo="history.redo"
    />
    <OpenFiles label="Open…" drop @open="open" />
    <button type="button" title="Ctrl+S" @click="save">Save</button>
    <select aria-label="Export" @change="exportAs">
      <option selected disabled>Export</option>
      <option value="isomap">The map alone (.isomap)</option>
      <option value="tmj">Tiled map (.tmj)</option>
      <option value="png">Its tileset (.png)</option>
    </select>
    <slot />
  </div>
</template>

<style scoped>
.files {
  gap: 6px;
}

select {
  width: 6.2em;
}
</style>
