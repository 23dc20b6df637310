<!-- What a click on the map does. -->
<script setup lang="ts">
import type { TerrainType } from '@x/iso-map';
import { terrainStyle } from '@x/iso-map/render';
import type { Settings } from './settings';

defineProps<{ terrainTypes: readonly TerrainType[]; canUndo: boolean }>();
defineEmits<{ undo: [] }>();
const settings = defineModel<Settings>({ required: true });

function paintWith(terrain: number): void {
  Object.assign(settings.value, { tool: 'paint', terrain });
}
</script>

<template>
  <section class="panel">
    <h2>Click the map to</h2>
    <button type="button" :aria-pressed="settings.tool === 'send'" @click="settings.tool = 'send'">
      Send the adventurer
    </button>
    <fieldset>
      <legend class="hint">or to paint</legend>
      <div class="terrains">
        <button
          v-for="(type, terrain) in terrainTypes"
          :key="terrain"
          type="button"
          :aria-pressed="settings.tool === 'paint' && settings.terrain === terrain"
          @click="paintWith(terrain)"
        >
          <span class="swatch" :style="{ background: terrainStyle(type).color }" />
          {{ type.name }}
        </button>
      </div>
    </fieldset>
    <div class="toolbar">
      <label class="slider"
        >Brush <input v-model.number="settings.brushRadius" type="range" min="0" max="15"></label
      >
      <button type="button" :disabled="!canUndo" @click="$emit('undo')">Undo</button>
    </div>
  </section>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: -4px 0 0;
  padding: 0;
  border: 0;
}

.terrains {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px;
  max-height: 200px;
  margin: 0 -3px -3px;
  padding: 3px;
  overflow-y: auto;
}

.terrains button {
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.swatch {
  display: inline-block;
  width: 20px;
  height: 12px;
  margin-right: 2px;
  clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
}
</style>
