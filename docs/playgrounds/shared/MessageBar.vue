<!-- The page's messages. They float over its foot, so they are in view and move nothing. -->
<script setup lang="ts">
import { computed, onUnmounted } from 'vue';
import { clearMessages, messages, standingWarning } from './messages';
import { discardTyping } from './typing';
import { words } from './words';

const shown = computed(() => [standingWarning.value ?? [], messages.value].flat());

function dismiss(): void {
  if (messages.value.length === 0) standingWarning.value = undefined;
  // A touch screen has no Esc with which to give up a refused number.
  discardTyping();
  clearMessages();
}

onUnmounted(clearMessages);
</script>

<template>
  <div v-if="shown.length" class="message-bar">
    <div class="list">
      <div v-for="{ text, isProblem, detail } in shown" :key="text" :class="{ isProblem }">
        <p :role="isProblem ? 'alert' : 'status'">{{ text }}</p>
        <details v-if="detail" class="hint">
          <summary>{{ words.details }}</summary>
          {{ detail }}
        </details>
      </div>
    </div>
    <button type="button" :aria-label="words.dismiss" data-despite-typing @click="dismiss">
      ✕
    </button>
  </div>
</template>

<style scoped>
.message-bar {
  position: fixed;
  inset: auto 12px 12px;
  z-index: 20;
  display: flex;
  align-items: start;
  gap: 10px;
  max-width: 720px;
  margin: 0 auto;
  padding: 8px 8px 8px 14px;
  border: 1px solid var(--vp-c-brand-1);
  border-radius: 8px;
  background: var(--vp-c-bg-elv);
  box-shadow: var(--vp-shadow-3);
}

.message-bar:has(.isProblem) {
  border-color: var(--vp-c-danger-1);
}

.list {
  display: grid;
  flex: 1;
  align-self: center;
  gap: 6px;
  max-height: 35vh;
  overflow-y: auto;
  overflow-wrap: anywhere;
  line-height: 1.4;
}

.isProblem p {
  color: var(--vp-c-danger-1);
}
</style>
