<!-- Fields under their names. -->
<script setup lang="ts">
import { fieldName } from '@x/wgw';
import { language } from '../shared/words';
import FieldInput from './FieldInput.vue';
import { FIELDS } from './fields';

defineProps<{ paths: readonly string[] }>();
</script>

<template>
  <div class="fields">
    <template v-for="path in paths" :key="path">
      <label v-if="FIELDS[path].type === 'flag'" :for="path">
        <FieldInput :path />
        {{ fieldName(path, { language }) }}
      </label>
      <div v-else class="field">
        <label :for="path">{{ fieldName(path, { language }) }}</label>
        <FieldInput :path />
      </div>
    </template>
  </div>
</template>
