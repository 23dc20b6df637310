<!-- Every finding in full. Its height is set, since a page that got shorter would move at its foot. -->
<script setup lang="ts">
import { toRefs } from 'vue';
import { useEditor } from './editor';
import { goToField } from './fields';

const editor = useEditor();
const { findings, words } = toRefs(editor);
</script>

<template>
  <section class="findings panel" :aria-label="words.findings">
    <h2>{{ words.findings }}</h2>
    <p v-if="findings.length === 0" class="hint">{{ words.noFindings }}</p>
    <button
      v-for="{ code, severity, path, message } in findings"
      :key="code + path"
      type="button"
      :class="severity"
      @click="goToField(editor, path)"
    >
      <b>{{ words[severity] }}.</b> {{ message }}
    </button>
  </section>
</template>
