<!-- The Drafts button, and the list in which a draft is opened or deleted. -->
<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { attempt } from '../messages';
import { words } from '../words';
import DraftCard from './DraftCard.vue';
import DraftSafety from './DraftSafety.vue';
import type { ListedDraft } from './store';
import type { Drafts } from './use-drafts';

const { drafts } = defineProps<{ drafts: Drafts }>();
const dialog = ref<HTMLDialogElement>();
const listed = shallowRef<readonly ListedDraft[]>();

/** Reads the list afresh each time, since other tabs change it. */
function show(first?: () => Promise<void>): void {
  attempt(words.value.cannotListDrafts, async () => {
    try {
      await first?.();
      listed.value = await drafts.list();
      dialog.value?.showModal();
    } catch (error) {
      // The message would lie behind it.
      dialog.value?.close();
      throw error;
    }
  });
}

function open(draft: ListedDraft): void {
  if (draft.id === drafts.openId()) dialog.value?.close();
  else drafts.open(draft);
}

function remove(draft: ListedDraft): void {
  if (confirm(words.value.confirmRemoval(draft.label))) show(() => drafts.remove(draft));
}
</script>

<template>
  <button type="button" aria-haspopup="dialog" @click="show()">{{ words.drafts }}</button>
  <dialog ref="dialog" closedby="any" :aria-label="words.drafts" @close="listed = undefined">
    <div class="toolbar">
      <h2>{{ words.drafts }}</h2>
      <button type="button" @click="dialog?.close()">{{ words.close }}</button>
    </div>
    <template v-if="listed">
      <DraftSafety :drafts />
      <p v-if="listed.length === 0">{{ words.noDrafts }}</p>
      <ul>
        <li v-for="draft in listed" :key="draft.id">
          <DraftCard :draft :is-open="draft.id === drafts.openId()" @click="open(draft)" />
          <button
            type="button"
            :aria-label="`${words.remove}: ${draft.label}`"
            @click="remove(draft)"
          >
            {{ words.remove }}
          </button>
          <details v-if="draft.earlier.length">
            <summary class="hint">{{ words.earlier(draft.earlier.length) }}</summary>
            <DraftCard
              v-for="old in draft.earlier"
              :key="old.id"
              :draft="old"
              @click="drafts.open(old)"
            />
          </details>
        </li>
      </ul>
      <button type="button" @click="drafts.open()">{{ words.newDraft }}</button>
    </template>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: grid;
  gap: 10px;
  width: min(560px, 100vw - 24px);
  max-width: none;
  margin: 8vh auto auto;
  max-height: 84vh;
  padding: 14px;
  border: 1px solid var(--vp-c-border);
  border-radius: 10px;
  background: var(--vp-c-bg-elv);
  color: inherit;
}

dialog::backdrop {
  background: #0008;
}

h2 {
  margin-right: auto;
}

ul {
  display: grid;
  gap: 8px;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px 8px;
}

details {
  margin-left: 16px;
}

details > button {
  margin-top: 4px;
}
</style>
