<!-- Opening, starting, downloading and printing. -->
<script setup lang="ts">
import { VERSIONS } from '@x/wgw';
import { toHtml } from '@x/wgw/sheet';
import { ref, toRefs, watch } from 'vue';
import OpenFile from '../shared/OpenFile.vue';
import { useEditor } from './editor';
import { printPage } from './print';
import { useFiles } from './use-files';

const ENCODINGS = ['Windows-1250', 'UTF-8', 'ISO-8859-2', 'Windows-1252'];

const editor = useEditor();
const { character, language, words } = toRefs(editor);
const files = useFiles(editor);

// A file may be dropped far down the page.
const alert = ref<HTMLElement>();
watch(alert, (shown) => shown?.scrollIntoView({ block: 'center' }));
</script>

<template>
  <div class="file-bar">
    <fieldset class="toolbar">
      <legend class="hint">{{ words.file }}</legend>
      <OpenFile :label="words.open" accept=".wgw,.json" @open="files.open" />
      <select
        v-model="files.encoding"
        :aria-label="words.encoding"
        :title="words.encoding"
        @change="files.reopen"
      >
        <option v-for="name in ENCODINGS" :key="name" :value="name.toLowerCase()">
          {{ name }}
        </option>
      </select>
      <button type="button" :disabled="!editor.history.length" @click="editor.undo">
        {{ words.undo }}
      </button>
    </fieldset>
    <fieldset class="toolbar">
      <legend class="hint">{{ words.start }}</legend>
      <button type="button" @click="files.startBlank">{{ words.blank }}</button>
      <OpenFile :label="words.fromTemplate" accept=".wgw,.json" @open="files.startFrom" />
      <button type="button" @click="files.startFromSample">{{ words.sampleTemplate }}</button>
    </fieldset>
    <fieldset class="toolbar">
      <legend class="hint">
        {{ words.save }} <em v-if="character !== editor.saved">({{ words.unsaved }})</em>
      </legend>
      <button type="button" class="primary" @click="files.saveWgw">.wgw</button>
      <select v-model="files.version" :aria-label="words.version" :title="words.version">
        <option :value="undefined">{{ words.version }} {{ character.version }}</option>
        <option v-for="version in VERSIONS" :key="version" :value="version">→ {{ version }}</option>
      </select>
      <button type="button" @click="files.saveJson">JSON</button>
      <button type="button" @click="files.saveTemplate">{{ words.template }}</button>
    </fieldset>
    <fieldset class="toolbar">
      <legend class="hint">{{ words.sheet }}</legend>
      <button type="button" @click="printPage(toHtml(character, { language }))">
        {{ words.print }}
      </button>
      <button type="button" @click="files.saveSheet('html')">HTML</button>
      <button type="button" @click="files.saveSheet('md')">Markdown</button>
    </fieldset>
  </div>
  <p v-if="files.problem" :key="files.problem" ref="alert" class="problem" role="alert">
    {{ files.problem }}
  </p>
</template>
