<!-- One version of a draft, as a button. -->
<script setup lang="ts">
import { ref, watchPostEffect } from 'vue';
import { language, words } from '../words';
import type { Heading } from './store';

const { draft } = defineProps<{ draft: Heading; isOpen?: boolean }>();
const canvas = ref<HTMLCanvasElement>();

watchPostEffect(() => {
  if (!draft.picture) return;
  const { data, width, height } = draft.picture;
  canvas.value?.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
});

function when(time: number): string {
  const locale = language.value === 'en' ? 'en-GB' : language.value;
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
</script>

<template>
  <button type="button" class="draft-card" :aria-current="isOpen">
    <canvas
      v-if="draft.picture"
      ref="canvas"
      :width="draft.picture.width"
      :height="draft.picture.height"
    />
    <span class="text">
      <b>{{ draft.label }}</b>
      <span>{{ draft.summary }}</span>
      <span class="hint">{{ when(draft.savedAt) }}{{ isOpen ? `, ${words.openNow}` : '' }}</span>
    </span>
  </button>
</template>

<style scoped>
.draft-card {
  display: flex;
  align-items: center;
  gap: 10px;
  width: 100%;
  padding: 6px 8px;
  text-align: left;
}

[aria-current="true"] {
  border-color: var(--vp-c-brand-1);
  background: var(--vp-c-brand-soft);
}

canvas {
  flex: none;
  width: 64px;
  height: 64px;
  border-radius: 4px;
  object-fit: contain;
}

.text {
  display: grid;
  line-height: 1.4;
  overflow-wrap: anywhere;
}
</style>
