<!-- The open characters, and the ways to download and print them. -->
<script setup lang="ts">
import { VERSIONS } from '@x/wgw';
import { toHtml, toPartyHtml } from '@x/wgw/sheet';
import { computed, toRefs } from 'vue';
import OpenFiles from '../shared/OpenFiles.vue';
import { campaignWith } from './campaign';
import { useEditor } from './editor';
import { labelOf, partyOf } from './party';
import { printPage } from './print';
import type { Files } from './use-files';

defineProps<{ files: Files }>();
const editor = useEditor();
const { character, recorded, words, work } = toRefs(editor);
const party = computed(() => partyOf(editor));

function printParty(): void {
  const records = party.value.map(({ record }) => record);
  const characters = party.value.map(({ character }) => character);
  printPage(toPartyHtml(characters, { ...editor.settings, records }));
}

function close(): void {
  const isSaved = editor.saved.has(editor.character);
  if (!isSaved && !confirm(editor.words.discard)) return;
  // The record waits for the file to be opened again, unless it has run ahead of that file.
  const { characters } = campaignWith(editor, isSaved ? [editor.work.open[editor.current]] : []);
  editor.change({ open: editor.work.open.toSpliced(editor.current, 1), entries: characters });
}
</script>

<template>
  <fieldset class="toolbar">
    <legend class="hint">{{ words.openCharacters }} ({{ work.open.length }})</legend>
    <select v-model="editor.current" class="characters" :aria-label="words.openCharacters">
      <option v-for="(open, index) in work.open" :key="open.id" :value="index">
        {{ editor.saved.has(open.character) ? '' : '• ' }}{{ labelOf(open, editor) }}
      </option>
    </select>
    <OpenFiles :label="words.open" accept=".wgw,.json" drop @open="files.open" />
    <button type="button" :disabled="work.open.length < 2" @click="close">{{ words.close }}</button>
  </fieldset>
  <slot />
  <fieldset class="toolbar">
    <legend class="hint">{{ words.download }}</legend>
    <button type="button" @click="files.saveWgw">.wgw</button>
    <select v-model="files.version" class="version" :aria-label="words.version">
      <option :value="undefined">{{ words.version }} {{ character.version }}</option>
      <option v-for="version in VERSIONS" :key="version" :value="version">→ {{ version }}</option>
    </select>
    <button type="button" @click="files.saveJson">JSON</button>
    <button type="button" @click="files.saveTemplate">{{ words.template }}</button>
    <button type="button" :title="words.campaignHint" @click="files.saveCampaign">
      {{ words.campaign }}
    </button>
  </fieldset>
  <fieldset class="toolbar">
    <legend class="hint">{{ words.sheet }}</legend>
    <button type="button" @click="printPage(toHtml(character, recorded))">{{ words.print }}</button>
    <button type="button" :disabled="party.length < 2" @click="printParty">
      {{ words.printParty }}
    </button>
    <button type="button" @click="files.saveSheet('html')">HTML</button>
    <button type="button" @click="files.saveSheet('md')">Markdown</button>
    <button type="button" @click="files.saveSheet('bbcode')">BBCode</button>
    <button type="button" @click="files.saveSheet('txt')">{{ words.text }}</button>
  </fieldset>
</template>
