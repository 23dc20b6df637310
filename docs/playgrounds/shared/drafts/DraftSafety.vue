<!-- A line that says how far this browser can be trusted with drafts. -->
<script setup lang="ts">
import { words } from '../words';
import type { Drafts } from './use-drafts';

defineProps<{ drafts: Drafts }>();
</script>

<template>
  <div class="draft-safety hint">
    <p
      v-for="(text, safety) in words.safety"
      :key="safety"
      :class="[safety, { other: safety !== drafts.safety.value }]"
    >
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
/* All the texts take one place, so that a change moves nothing. */
.draft-safety {
  display: grid;
  width: 100%;
}

p {
  grid-area: 1 / 1;
}

.other {
  visibility: hidden;
}

.failing {
  color: var(--vp-c-danger-1);
}
</style>
