<!-- Gives points earned in play to the character, or to every open one. -->
<script setup lang="ts">
import { applyEdits, recordAward } from '@x/wgw';
import { computed, reactive, toRefs } from 'vue';
import { attempt, notify } from '../shared/messages';
import NumberField from '../shared/NumberField.vue';
import { useEditor } from './editor';
import { labelOf, partyOf } from './party';

const COUNTERS = [
  ['attributePoints', 'attributePointsLeft'],
  ['skillPoints', 'skillPointsLeft'],
  ['skillsToLearn', 'skillsLeftToLearn'],
] as const;

const editor = useEditor();
const { words } = toRefs(editor);
const points = reactive({ attributePoints: 0, skillPoints: 1, skillsToLearn: 0 });
const party = computed(() => partyOf(editor));

/** As typed edits, whose refusals come in the page's language. */
function award(winners: typeof party.value): void {
  const edits = COUNTERS.map(([id, counter]) => `${counter}+=${points[id]}`);
  attempt(editor.words.cannotAward, () => {
    const open = editor.work.open.map((it) =>
      winners.includes(it)
        ? {
            ...it,
            character: applyEdits(it.character, edits, editor.settings),
            record: recordAward(it.record ?? {}, points),
          }
        : it,
    );
    editor.change({ open });
    notify(`${editor.words.awarded}: ${winners.map((it) => labelOf(it, editor)).join(', ')}.`);
  });
}
</script>

<template>
  <section class="panel" :aria-label="words.awardTitle">
    <h2>{{ words.awardTitle }}</h2>
    <div class="toolbar award">
      <div v-for="[ id ] in COUNTERS" :key="id" class="field">
        <label :for="`award-${id}`">{{ words[id] }}</label>
        <NumberField
          :id="`award-${id}`"
          v-model="points[id]"
          :label="words[id]"
          :min="-99"
          :max="99"
        />
      </div>
      <button type="button" @click="award([editor.work.open[editor.current]])">
        {{ words.award }}
      </button>
      <button type="button" :disabled="party.length < 2" @click="award(party)">
        {{ words.awardParty }}
      </button>
    </div>
  </section>
</template>
