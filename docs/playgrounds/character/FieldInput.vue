<!-- The control for any field, by its path. -->
<script setup lang="ts">
import { fieldName, getField, parseFieldValue } from '@x/wgw';
import { computed } from 'vue';
import NumberField from '../shared/NumberField.vue';
import { language } from '../shared/words';
import { useEditor } from './editor';
import { FIELDS } from './fields';

const props = defineProps<{ path: string; limits?: { min: number; max: number } }>();
const editor = useEditor();
const { min, max } = FIELDS[props.path];
const value = computed(() => getField(editor.character, props.path));
const faulty = computed(() =>
  editor.findings.some(({ path, severity }) => severity === 'error' && path.startsWith(props.path)),
);
const label = computed(() => fieldName(props.path, { language: language.value }));
const common = computed(() => ({
  id: props.path,
  'data-undoable': true,
  'aria-label': label.value,
  'aria-invalid': faulty.value,
}));

/** All that is typed in one visit to the field is one step to undo. */
let visit = Symbol();

function endVisit(): void {
  visit = Symbol();
}

function onInput({ target }: Event): void {
  editor.set(props.path, parseFieldValue(props.path, (target as HTMLInputElement).value), visit);
}
</script>

<template>
  <NumberField
    v-if="typeof value === 'number'"
    v-bind="common"
    buttons
    :label
    :model-value="value"
    :min="limits?.min ?? min"
    :max="limits?.max ?? max"
    @update:model-value="editor.set(path, $event)"
  />
  <input
    v-else-if="typeof value === 'boolean'"
    v-bind="common"
    type="checkbox"
    :checked="value"
    @change="editor.set(path, !value)"
  >
  <input
    v-else-if="typeof value === 'string'"
    v-bind="common"
    type="text"
    :value
    @input="onInput"
    @blur="endVisit"
  >
  <textarea
    v-else
    v-bind="common"
    rows="6"
    :value="value.join('\n')"
    @input="onInput"
    @blur="endVisit"
  />
</template>
