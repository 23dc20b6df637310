<!-- Orders for the adventurers, and how they are getting on. -->
<script setup lang="ts">
import { exploredShare, type IsoMap } from '@x/iso-map';
import { computed } from 'vue';
import type { Settings } from './settings';
import type { World } from './use-world';

const props = defineProps<{ map: IsoMap; world: World }>();
defineEmits<{ release: [] }>();
const settings = defineModel<Settings>({ required: true });
const { hero, crowd, fog, gold } = props.world;

const crowdSize = computed(() => crowd.positions.value.length);
const figures = computed(() => {
  const route = hero.route.value;
  return {
    Route: route ? `${route.tiles.length - 1} steps, cost ${route.cost.toFixed(1)}` : 'none yet',
    Gold: gold.value.toLocaleString('en'),
    'Chests left': props.map.chests.length,
    Explored: `${(exploredShare(fog.value) * 100).toFixed(1)}%`,
    Adventurers: (crowdSize.value + (hero.position.value ? 1 : 0)).toLocaleString('en'),
  };
});
</script>

<template>
  <section class="panel">
    <h2>Adventurers</h2>
    <div class="toolbar">
      <button type="button" :disabled="!hero.position.value" @click="hero.send('chest')">
        Nearest chest
      </button>
      <button
        type="button"
        :disabled="!hero.position.value"
        @click="crowdSize ? crowd.dismiss() : $emit('release')"
      >
        {{ crowdSize ? 'Dismiss them' : 'Release 1,000' }}
      </button>
    </div>
    <div class="toolbar">
      <label class="slider"
        >Speed <input v-model.number="settings.speed" type="range" min="2" max="100"></label
      >
      <label><input v-model="settings.isPaused" type="checkbox"> Pause</label>
    </div>
    <label>
      Fog
      <select v-model="settings.fog">
        <option value="thin">Dims the unexplored</option>
        <option value="thick">Hides the unexplored</option>
        <option value="off">Off</option>
      </select>
    </label>
    <dl>
      <template v-for="(value, name) in figures" :key="name">
        <dt class="hint">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </template>
    </dl>
    <p v-if="!hero.position.value" class="hint">
      This map has no castle. Click a tile to put an adventurer on it.
    </p>
    <p v-else-if="hero.remark.value" class="hint" role="status">{{ hero.remark.value }}</p>
  </section>
</template>

<style scoped>
select {
  flex: 1;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 12px;
  margin: 0;
  font-variant-numeric: tabular-nums;
}

dd {
  margin: 0;
  text-align: right;
}
</style>
