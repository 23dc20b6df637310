<!-- Orders for the kingdom's people, and how it is getting on. -->
<script setup lang="ts">
import {
  exploredShare,
  findUnits,
  type Position,
  removeUnits,
  sendGroup,
  unitPoses,
  unitPosition,
  unitStates,
} from '@x/iso-map';
import type { Controls } from '@x/iso-map-pixi';
import { computed } from 'vue';
import { hire, homeOf, idsOf, seekChests } from './game/orders';
import { ADVENTURER, CROWD_SIZE, SOLDIER, SQUAD_SIZE } from './game/rules';
import type { Session } from './session';
import type { Settings } from './settings';

const { session, settings, controls } = defineProps<{
  session: Session;
  settings: Settings;
  controls?: Controls;
}>();
const { kingdom, act } = session;

const adventurers = computed(() => idsOf(kingdom.value.units, ADVENTURER.kind));
const crowd = computed(() => idsOf(kingdom.value.units, 'crowd'));
const figures = computed(() => {
  const { map, fogs } = kingdom.value;
  const count = (side: string): string =>
    findUnits(kingdom.value, { side }).length.toLocaleString('en');
  const { states } = unitPoses(kingdom.value);
  return {
    'Your people': count('player'),
    'With no way': states.filter((state) => unitStates[state] === 'stuck').length,
    Enemies: count('enemy'),
    Buildings: map.buildings.length,
    'Chests left': map.chests.length,
    Explored: `${(fogs.player ? exploredShare(fogs.player) * 100 : 0).toFixed(1)}%`,
  };
});

function toggleCrowd(): void {
  act((before) =>
    crowd.value.length
      ? { ...before, units: removeUnits(before.units, crowd.value) }
      : hire(before, CROWD_SIZE, undefined, { ...ADVENTURER, kind: 'crowd' }),
  );
}

/** Soldiers who form up before the town, and are selected. */
function muster(): void {
  const { map, units } = kingdom.value;
  const hired = hire(kingdom.value, SQUAD_SIZE, undefined, SOLDIER);
  const squad = [...hired.units.ids.slice(units.ids.length)];
  const { x, y } = homeOf(map);
  const to = { x, y: Math.min(y + 14, map.height - 1) };
  act(() => ({
    ...hired,
    units: sendGroup(hired.units, squad, { to, formation: settings.formation }),
  }));
  if (controls) controls.selected = squad;
}

let looks = 0;
/** Each click shows the next of them. */
function look(places: readonly Position[]): void {
  controls?.lookAt(places[looks++ % places.length]);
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
      <button
        type="button"
        :disabled="!kingdom.map.chests.length"
        @click="act((before) => seekChests(before, adventurers))"
      >
        Seek chests
      </button>
      <button type="button" @click="toggleCrowd">
        {{ crowd.length ? 'Dismiss them' : 'Release 1,000' }}
      </button>
    </div>
    <div class="toolbar wide">
      <button type="button" @click="muster">Muster a squad</button>
      <select v-model="settings.formation" aria-label="Formation">
        <option value="block">In a block</option>
        <option value="line">In a line</option>
        <option value="column">In a column</option>
      </select>
    </div>
    <div class="toolbar looks">
      Show
      <button type="button" :disabled="!kingdom.map.castle" @click="look([homeOf(kingdom.map)])">
        castle
      </button>
      <button
        type="button"
        :disabled="!adventurers.length"
        @click="look(adventurers.map((id) => unitPosition(kingdom.units, id)))"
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
