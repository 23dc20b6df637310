<!-- Shows what the open world was made from, and makes another. -->
<script setup lang="ts">
import { defaultGenerationRules } from '@x/iso-map';
import { reactive, watch } from 'vue';
import { attempt } from '../shared/messages';
import NumberField from '../shared/NumberField.vue';
import { openBattle, openVillage } from './examples';
import { firstRecipe, generateKingdom } from './game/generate';
import type { Session } from './session';

const { session } = defineProps<{ session: Session }>();
const max = defaultGenerationRules.maxSide;
const min = 250;
const recipe = reactive({ ...firstRecipe });
const size = reactive({ width: max, height: max });

watch(
  session.world,
  () => {
    const {
      map,
      data: { recipe: own },
    } = session.kingdom.value;
    Object.assign(recipe, own ?? { seed: '' });
    Object.assign(size, { width: map.width, height: map.height });
  },
  { immediate: true },
);

function generate(): void {
  const seed = recipe.seed || `${Math.floor(Math.random() * 1e6)}`;
  // An opened map's size is shown as it is, which may be outside what can be generated.
  const [width, height] = [size.width, size.height].map((side) =>
    Math.min(Math.max(side, min), max),
  );
  attempt('Cannot generate the world', () =>
    session.start({ name: seed }, generateKingdom({ ...recipe, seed }, { width, height })),
  );
}
</script>

<template>
  <section class="panel">
    <h2>World</h2>
    <div class="toolbar wide">
      <select v-model="recipe.land" aria-label="Kind of world">
        <option value="continent">Continent</option>
        <option value="archipelago">Archipelago</option>
        <option value="inland">Inland</option>
      </select>
      <input
        v-model.trim="recipe.seed"
        aria-label="Seed"
        title="Seed"
        placeholder="Any seed"
        @keydown.enter="generate"
      >
    </div>
    <div class="toolbar">
      Size
      <NumberField v-model="size.width" label="Width" :min="Math.min(min, size.width)" :max />
      ×
      <NumberField v-model="size.height" label="Height" :min="Math.min(min, size.height)" :max />
    </div>
    <div class="toolbar">
      Rivers
      <NumberField v-model="recipe.rivers" label="Rivers" :min="0" :max="30" />
      <label><input v-model="recipe.roads" type="checkbox"> Roads</label>
    </div>
    <button type="button" class="primary" @click="generate">Generate</button>
    <div class="toolbar wide">
      <button type="button" title="Two armies of a thousand" @click="openBattle(session)">
        A battle
      </button>
      <button type="button" title="In its designer's art" @click="openVillage(session)">
        A Tiled level
      </button>
    </div>
  </section>
</template>
