<!-- What stays in view: the points left, the state of the character, and the main tools. -->
<script setup lang="ts">
import { computeBalances, isInnate } from '@x/wgw';
import { computed, toRefs } from 'vue';
import UndoButtons from '../shared/UndoButtons.vue';
import { useShortcut } from '../shared/use-shortcut';
import { useEditor } from './editor';
import { goToField } from './fields';

const BUDGETS = ['attributePoints', 'skillPoints', 'skillsToLearn', 'innatePoints'] as const;

const emit = defineEmits<{ save: [] }>();
const editor = useEditor();
const { findings, words } = toRefs(editor);
const { canUndo, canRedo } = editor.history;
const rows = computed(() => {
  const balances = computeBalances(editor.character, editor.recorded);
  return BUDGETS.map((id) => ({ id, ...balances[id] }));
});
/** Innate points count only if there is a skill to spend them on. */
const hasUnspent = computed(() => {
  const hasInnate = Object.values(editor.character.skills).some(isInnate);
  return rows.value.some(({ id, left }) => left > 0 && (hasInnate || id !== 'innatePoints'));
});

useShortcut('s', () => emit('save'));
</script>

<template>
  <section class="status panel" :aria-label="words.budgets">
    <h2>{{ words.budgets }}</h2>
    <div
      v-for="{ id, granted, earned, spent, left } in rows"
      :key="id"
      class="budget"
      :class="{ overspent: left < 0 }"
    >
      <label :for="`left-${id}`">{{ words[id] }}</label>
      <output :id="`left-${id}`">{{ left }}</output>
      <span class="bar">
        <span :style="{ width: `${Math.min(spent / (granted + earned || 1), 1) * 100}%` }" />
      </span>
      <small class="hint">
        {{ words.spent }} {{ spent }} / {{ granted }}{{
          earned ? ` + ${earned} ${words.earned}` : ''
        }}
      </small>
    </div>
    <div class="verdict" aria-live="polite">
      <button
        v-if="findings.length"
        type="button"
        :class="findings[0].severity"
        @click="goToField(editor, findings[0].path)"
      >
        {{ findings.length > 1 ? `(1/${findings.length})` : '' }} {{ findings[0].message }}
      </button>
      <p v-else :class="{ unspent: hasUnspent }">
        {{ hasUnspent ? words.unspent : words.allWell }}
      </p>
    </div>
    <div class="toolbar tools">
      <UndoButtons
        :can-undo="canUndo"
        :can-redo="canRedo"
        @undo="editor.travel('undo')"
        @redo="editor.travel('redo')"
      />
      <button
        type="button"
        title="Ctrl+S"
        :class="{ primary: !editor.saved.has(editor.character) }"
        @click="emit('save')"
      >
        {{ words.save }}
      </button>
    </div>
  </section>
</template>
