<!-- The group's rules, which hold for every open character. -->
<script setup lang="ts">
import { computeSurplus, recalculate, recordAward } from '@x/wgw';
import { toRefs } from 'vue';
import NumberField from '../shared/NumberField.vue';
import { useEditor } from './editor';

const CHOICES = [
  ['levelCost', ['cumulative', 'linear']],
  ['skillPointFormula', ['as-written', 'bracketed']],
  ['innateLevels', ['allowance', 'skill-points', 'free']],
] as const;

const editor = useEditor();
const { words, work } = toRefs(editor);

function setRule(rule: string, value: string | number): void {
  editor.change({ rules: { ...editor.work.rules, [rule]: value } });
}

function recalculateCounters(): void {
  editor.replace({ character: recalculate(editor.character, editor.recorded) });
}

function recordAsEarned(): void {
  const surplus = computeSurplus(editor.character, editor.recorded);
  editor.replace({ record: recordAward(editor.recorded.record ?? {}, surplus) });
}
</script>

<template>
  <details class="rules panel">
    <summary>{{ words.rules }}</summary>
    <label v-for="[ rule, choices ] in CHOICES" :key="rule" class="field">
      {{ words[rule] }}
      <select
        :value="work.rules[rule]"
        @change="setRule(rule, ($event.target as HTMLSelectElement).value)"
      >
        <option v-for="choice in choices" :key="choice" :value="choice">{{ words[choice] }}</option>
      </select>
    </label>
    <div class="field">
      {{ words.startingAttributePoints }}
      <NumberField
        :model-value="work.rules.startingAttributePoints"
        :label="words.startingAttributePoints"
        data-undoable
        :min="0"
        :max="99"
        @update:model-value="setRule('startingAttributePoints', $event)"
      />
    </div>
    <button type="button" @click="recalculateCounters">
      {{ words.recalculate }}
    </button>
    <p class="hint">{{ words.recalculateHint }}</p>
    <button type="button" @click="recordAsEarned">{{ words.asIs }}</button>
    <p class="hint">{{ words.asIsHint }}</p>
  </details>
</template>
