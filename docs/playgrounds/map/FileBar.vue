<script setup lang="ts">
import { encodeMap, saveGame } from '@x/iso-map/save';
import { exportTiled } from '@x/iso-map/tiled';
import ActionMenu from '../shared/ActionMenu.vue';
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
useShortcut('s', save);

function exportAs(format: 'isomap' | 'tmj' | 'png'): void {
  const { name } = world.value;
  const { map } = kingdom.value;
  attempt('Cannot export the map', () => {
    if (format === 'isomap') return download(`${name}.isomap`, encodeMap(map));
    const { tmj, png, imageName } = exportTiled(map);
    if (format === 'png') return download(imageName, png);
    download(`${name}.tmj`, tmj);
    notify(`Tiled looks for ${imageName} beside the map, so export the tileset too.`);
  });
}

const EXPORTS = {
  'The map alone (.isomap)': () => exportAs('isomap'),
  'Tiled map (.tmj)': () => exportAs('tmj'),
  'Its tileset (.png)': () => exportAs('png'),
};
</script>

<template>
  <div class="toolbar files">
    <UndoButtons
      :can-undo="history.canUndo.value"
      :can-redo="history.canRedo.value"
      @undo="session.undo"
      @redo="history.redo"
    />
    <OpenFiles label="Open…" drop @open="open" />
    <button type="button" title="Ctrl+S" @click="save">Save</button>
    <ActionMenu label="Export" :actions="EXPORTS" />
    <slot />
  </div>
</template>

<style scoped>
.files {
  gap: 6px;
}
</style>
