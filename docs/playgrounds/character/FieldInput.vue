<!-- The control for any field, by its path. -->
<script setup lang="ts">
import { fieldName, getField, parseFieldValue } from '@x/wgw';
import { computed } from 'vue';
import { useEditor } from './editor';
import { FIELDS } from './fields';
import NumberInput from './NumberInput.vue';

const props = defineProps<{ path: string; limits?: { min: number; max: number } }>();
const editor = useEditor();
const { type, min, max } = FIELDS[props.path];
const value = computed(() => getField(editor.character, props.path));
const faulty = computed(() =>
  editor.findings.some(({ path, severity }) => severity === 'error' && path.startsWith(props.path)),
);
const common = computed(() => ({
  id: props.path,
  'aria-label': fieldName(props.path, { language: editor.language }),
  'aria-invalid': faulty.value,
}));

function onInput({ target }: Event): void {
  const { checked, value: text } = target as HTMLInputElement;
  editor.set(props.path, type === 'flag' ? checked : parseFieldValue(props.path, text));
}
</script>

<template>
  <NumberInput
    v-if="typeof value === 'number'"
    v-bind="common"
    :value
    :min="limits?.min ?? min"
    :max="limits?.max ?? max"
    @set="editor.set(path, $event)"
  />
  <input
    v-else-if="typeof value === 'boolean'"
    v-bind="common"
    type="checkbox"
    :checked="value"
    @change="onInput"
  >
  <input v-else-if="typeof value === 'string'" v-bind="common" type="text" :value @input="onInput">
  <textarea v-else v-bind="common" rows="6" :value="value.join('\n')" @input="onInput" />
</template>
