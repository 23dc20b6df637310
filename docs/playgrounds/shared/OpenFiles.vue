<!-- A button that picks files. With `drop`, those dropped anywhere on the page open too. -->
<script setup lang="ts">
import { ref } from 'vue';
import { type OpenedFile, readFiles } from './files';
import { useListener } from './use-listener';

const { drop } = defineProps<{
  label: string;
  accept?: string;
  drop?: boolean;
  single?: boolean;
}>();
const emit = defineEmits<{ open: [files: OpenedFile[]] }>();
const picker = ref<HTMLInputElement>();

async function open(list: FileList | null): Promise<void> {
  const files = await readFiles(list ?? []);
  if (files.length > 0) emit('open', files);
}

function onPick(event: Event): void {
  const input = event.target as HTMLInputElement;
  open(input.files);
  input.value = ''; // so that the same file can be picked again
}

/** Leaves alone a drop that something on the page has already taken. */
function onDrag(event: DragEvent): void {
  if (!drop || event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  if (event.type === 'drop') open(event.dataTransfer.files);
}

useListener('dragover', onDrag);
useListener('drop', onDrag);
</script>

<template>
  <button type="button" @click="picker?.click()">{{ label }}</button>
  <input
    ref="picker"
    type="file"
    :multiple="!single"
    hidden
    :accept
    :aria-label="label"
    @change="onPick"
  >
</template>
