<!-- A button that picks a file. A file dropped anywhere on the page opens too. -->
<script setup lang="ts">
import { onMounted, onUnmounted, ref } from 'vue';
import { type OpenedFile, readFile } from './files';

defineProps<{ label: string; accept?: string }>();
const emit = defineEmits<{ open: [file: OpenedFile] }>();
const picker = ref<HTMLInputElement>();

async function open(file: File | undefined): Promise<void> {
  if (file) emit('open', await readFile(file));
}

function onPick(event: Event): void {
  const input = event.target as HTMLInputElement;
  open(input.files?.[0]);
  input.value = ''; // so that the same file can be picked again
}

/** Leaves alone a drop that something on the page has already taken. */
function onDrag(event: DragEvent): void {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  if (event.type === 'drop') open(event.dataTransfer.files[0]);
}

const listening = new AbortController();
onMounted(() => {
  addEventListener('dragover', onDrag, { signal: listening.signal });
  addEventListener('drop', onDrag, { signal: listening.signal });
});
onUnmounted(() => listening.abort());
</script>

<template>
  <button type="button" @click="picker?.click()">{{ label }}</button>
  <input ref="picker" type="file" hidden :accept="accept" :aria-label="label" @change="onPick">
</template>
