<!-- Orders for the adventurers, and how the kingdom is getting on. -->
<script setup lang="ts">
import { exploredShare, type Position } from '@x/iso-map';
import { computed } from 'vue';
import { dismiss, hire, homeOf, isRaider, seekChests } from './game/orders';
import { CROWD_SIZE } from './game/rules';
import type { Session } from './session';
import type { Settings } from './settings';
import type { Tools } from './use-tools';

const { session, tools } = defineProps<{ session: Session; settings: Settings; tools: Tools }>();
const emit = defineEmits<{ look: [place: Position] }>();
const { kingdom, people, act } = session;

const crowd = computed(() =>
  people.value.filter(({ kind }) => kind === 'crowd').map(({ id }) => id),
);
const figures = computed(() => {
  const { map, fogs } = kingdom.value;
  const raiders = people.value.filter(isRaider).length;
  return {
    Adventurers: (people.value.length - raiders).toLocaleString('en'),
    'With no way': people.value.filter(({ state }) => state === 'stuck').length,
    Raiders: raiders,
    Buildings: map.buildings.length,
    'Chests left': map.chests.length,
    Explored: `${(fogs.player ? exploredShare(fogs.player) * 100 : 0).toFixed(1)}%`,
  };
});

function seek(): void {
  act((before) =>
    seekChests(
      before,
      tools.chosen.value.map(({ id }) => id),
    ),
  );
}

function toggleCrowd(): void {
  act((before) =>
    crowd.value.length
      ? dismiss(before, crowd.value)
      : hire(before, CROWD_SIZE, undefined, 'crowd'),
  );
}

let looks = 0;
/** Each click shows the next of them. */
function look(places: readonly Position[]): void {
  if (places.length) emit('look', places[looks++ % places.length]);
}
</script>

<template>
  <section class="panel">
    <h2>Your kingdom</h2>
    <dl>
      <div v-for="(value, name) in figures" :key="name">
        <dt class="hint">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <div class="toolbar wide">
      <button type="button" :disabled="!kingdom.map.chests.length" @click="seek">
        Seek chests
      </button>
      <button type="button" @click="toggleCrowd">
        {{ crowd.length ? 'Dismiss them' : 'Release 1,000' }}
      </button>
    </div>
    <div class="toolbar looks">
      Show
      <button type="button" :disabled="!kingdom.map.castle" @click="look([homeOf(kingdom.map)])">
        castle
      </button>
      <button
        type="button"
        :disabled="!tools.chosen.value.length"
        @click="look(tools.chosen.value)"
      >
        adventurer
      </button>
      <button
        type="button"
        :disabled="!kingdom.map.strongholds.length"
        @click="look(kingdom.map.strongholds)"
      >
        enemy
      </button>
    </div>
    <div class="toolbar">
      <label class="wide"
        >Speed <input v-model.number="settings.speed" type="range" min="1" max="20"></label
      >
      <label><input v-model="settings.isPaused" type="checkbox"> Pause</label>
    </div>
    <div class="toolbar">
      <label
        ><input v-model="settings.hasFog" type="checkbox" :disabled="!kingdom.map.castle">
        Fog</label
      >
      <label title="Forests, mountains and buildings hide what is behind them"
        ><input v-model="settings.blocksSight" type="checkbox" :disabled="!kingdom.map.castle">
        Blocked sight</label
      >
      <label title="Draws with PixiJS. If not, with the software renderer"
        ><input v-model="settings.usesGpu" type="checkbox"> GPU</label
      >
    </div>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 4px;
  margin: 0;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
}

dt {
  font-size: 12px;
}

dd {
  margin: 0;
  font-size: 16px;
  font-weight: 600;
}

.looks {
  gap: 4px;
}

.looks button {
  flex: 1;
  padding-inline: 4px;
}
</style>
