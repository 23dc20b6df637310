<!-- What a click on the map does. -->
<script setup lang="ts">
import type { GameScreen } from '@x/iso-map-pixi';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Session } from './session';
import type { Settings } from './settings';
import { listTools } from './tools';

const { session, settings, screen } = defineProps<{
  session: Session;
  settings: Settings;
  screen?: GameScreen;
}>();
const terrainTypes = computed(() => session.kingdom.value.map.terrainTypes);
const tools = shallowRef(listTools(session, settings));
const held = ref('select');

function take(name: string): void {
  held.value = name;
  if (screen) screen.controls.tool = tools.value.find((it) => it.name === name)?.tool ?? null;
}

watch(
  [terrainTypes, () => settings.terrain, () => settings.brushRadius, () => screen],
  ([types]) => {
    if (!types.some(({ name }) => name === settings.terrain)) settings.terrain = types[0].name;
    tools.value = listTools(session, settings);
    take(held.value);
  },
  { immediate: true },
);
// The controls put a tool down by themselves, as after building or at Escape.
watch(
  () => screen,
  (made) =>
    made?.app.ticker.add(() => {
      if (!made.controls.tool) held.value = 'select';
    }),
);
</script>

<template>
  <div class="toolbar tools">
    <button
      v-for="{ name, price, title, tool } in tools"
      :key="name"
      type="button"
      :title
      :aria-label="name"
      :aria-pressed="held === name"
      :disabled="tool === undefined"
      @click="take(name)"
    >
      {{ name }} <small v-if="price">{{ price }}</small>
    </button>
    <select v-model="settings.terrain" aria-label="Terrain" @change="take('paint')">
      <option v-for="{ name } in terrainTypes" :key="name">{{ name }}</option>
    </select>
    <input
      v-model.number="settings.brushRadius"
      type="range"
      min="0"
      max="12"
      aria-label="Brush size"
      title="Brush size"
    >
  </div>
</template>

<style scoped>
.tools {
  gap: 5px;
}

button {
  padding-inline: 8px;
  text-transform: capitalize;
}

small {
  line-height: 1;
  opacity: 0.7;
}

select {
  width: 7em;
}

input {
  flex: 1 1 40px;
  max-width: 100px;
  width: 40px;
}
</style>
