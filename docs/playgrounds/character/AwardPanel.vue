<!-- Gives points earned in play to the characters that are ticked. -->
<script setup lang="ts">
import { applyEdits, recordAward } from '@x/wgw';
import { computed, toRefs } from 'vue';
import { attempt, notify } from '../shared/messages';
import NumberField from '../shared/NumberField.vue';
import { type OpenCharacter, useEditor } from './editor';
import { labelOf, partyOf } from './party';

const COUNTERS = [
  ['attributePoints', 'attributePointsLeft'],
  ['skillPoints', 'skillPointsLeft'],
  ['skillsToLearn', 'skillsLeftToLearn'],
] as const;

const editor = useEditor();
const { words, work, award, ticks } = toRefs(editor);
const party = computed(() => partyOf(editor));

function tickOnlyShown(): void {
  editor.ticks = Object.fromEntries(work.value.open.map(({ id }, i) => [id, i === editor.current]));
}

/** As typed edits, whose refusals come in the page's language. */
function awarded(winner: OpenCharacter): OpenCharacter {
  const edits = COUNTERS.map(([id, counter]) => `${counter}+=${editor.award[id]}`);
  try {
    const character = applyEdits(winner.character, edits, editor.settings);
    return { ...winner, character, record: recordAward(winner.record ?? {}, editor.award) };
  } catch (cause) {
    throw new Error(`${labelOf(winner, editor)}: ${(cause as Error).message}`, { cause });
  }
}

function giveAward(): void {
  attempt(editor.words.cannotAward, () => {
    const winners = party.value;
    const amounts = COUNTERS.filter(([id]) => editor.award[id] !== 0).map(
      ([id]) => `${editor.words[id]} ${editor.award[id] > 0 ? '+' : ''}${editor.award[id]}`,
    );
    if (winners.length === 0) throw new Error(editor.words.nobodyTicked);
    if (amounts.length === 0) throw new Error(editor.words.noPoints);
    editor.change({ open: work.value.open.map((it) => (winners.includes(it) ? awarded(it) : it)) });
    const names = winners.map((it) => labelOf(it, editor));
    notify(editor.words.awarded(names.join(', '), amounts.join(', ')));
  });
}
</script>

<template>
  <section class="panel" :aria-label="words.awardTitle">
    <header>
      <h2>{{ words.awardTitle }}</h2>
      <button type="button" :disabled="work.open.length < 2" @click="tickOnlyShown">
        {{ words.onlyShown }}
      </button>
    </header>
    <fieldset class="party">
      <legend class="hint">{{ words.party }}</legend>
      <label v-for="open in work.open" :key="open.id">
        <input
          type="checkbox"
          :checked="party.includes(open)"
          @change="ticks = { ...ticks, [open.id]: !party.includes(open) }"
        >
        <span>{{ labelOf(open, editor) }}</span>
      </label>
    </fieldset>
    <div class="toolbar award">
      <div v-for="[ id ] in COUNTERS" :key="id" class="field">
        <label :for="`award-${id}`">{{ words[id] }}</label>
        <NumberField
          :id="`award-${id}`"
          :model-value="award[id]"
          :label="words[id]"
          :min="-99"
          :max="99"
          @update:model-value="award = { ...award, [id]: $event }"
        />
      </div>
      <button type="button" @click="giveAward">{{ words.award }}</button>
    </div>
  </section>
</template>
