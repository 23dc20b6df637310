<!--
  Undo and Redo, as buttons and as Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y. One for a page. In a text field
  the keys stay the browser's, unless `data-undoable` says that the field's edits are the page's.
-->
<script setup lang="ts">
import { discardTyping, finishTyping } from './typing';
import { useListener } from './use-listener';
import { shortcutOf } from './use-shortcut';
import { words } from './words';

const OWN_UNDO =
  ':is(textarea, input:not([type]), [type=text], [type=search]):not([data-undoable])';

defineProps<{ canUndo: boolean; canRedo: boolean }>();
const emit = defineEmits<{ undo: []; redo: [] }>();

/** A number that is still being typed is the last thing that was done. */
function undo(): void {
  if (!discardTyping()) emit('undo');
}

useListener('keydown', (event) => {
  const key = shortcutOf(event);
  if (key !== 'z' && key !== 'shift+z' && key !== 'y') return;
  if ((event.target as Element).matches(OWN_UNDO) || document.querySelector(':modal')) return;
  event.preventDefault();
  if (key === 'z') undo();
  else if (finishTyping()) emit('redo');
});
</script>

<template>
  <button type="button" title="Ctrl+Z" data-despite-typing :disabled="!canUndo" @click="undo">
    {{ words.undo }}
  </button>
  <button type="button" title="Ctrl+Shift+Z" :disabled="!canRedo" @click="emit('redo')">
    {{ words.redo }}
  </button>
</template>
