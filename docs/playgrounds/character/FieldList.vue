<!-- Fields under their names. -->
<script setup lang="ts">
import { fieldName } from '@x/wgw';
import { useEditor } from './editor';
import FieldInput from './FieldInput.vue';

defineProps<{ paths: readonly string[] }>();
const editor = useEditor();
</script>

<template>
  <div class="fields">
    <div v-for="path in paths" :key="path" class="field">
      <label :for="path">{{ fieldName(path, { language: editor.language }) }}</label>
      <FieldInput :path />
    </div>
  </div>
</template>
