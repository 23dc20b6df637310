<!-- Opening and downloading whole files. -->
<script setup lang="ts">
import { encodeShapes } from '@x/lba-shapes';
import { describeMod, encodeMod } from '@x/lba-shapes/mod';
import { shapesToSvgSheet } from '@x/lba-shapes/svg';
import { download } from '../shared/files';
import { attempt, notify } from '../shared/messages';
import OpenFiles from '../shared/OpenFiles.vue';
import { useShortcut } from '../shared/use-shortcut';
import { openFiles } from './opening';
import { makeMod, originalLabel, writeArchive } from './shape-files';
import type { Work } from './use-work';

const { work } = defineProps<{ work: Work }>();
const { file } = work;

function save(extension: 'hqr' | 'lsh' | 'lbamod' | 'svg'): void {
  const { name, shapes, palette } = file.value;
  const writers = {
    hqr: () => writeArchive(file.value),
    lsh: () => encodeShapes(shapes),
    lbamod: writeMod,
    svg: () => shapesToSvgSheet(shapes, { palette }),
  };
  const saved = extension === 'hqr' ? name : `${name.replace(/\.\w+$/, '')}.${extension}`;
  attempt(`Cannot save ${saved}`, () => download(saved, writers[extension]()));
}

function writeMod(): BlobPart {
  const mod = makeMod(file.value);
  const bytes = encodeMod(mod);
  notify(`The mod is measured from ${originalLabel(file.value)}: ${describeMod(mod).join('; ')}.`);
  return bytes;
}

useShortcut('s', () => save(file.value.archive ? 'hqr' : 'lsh'));
</script>

<template>
  <div class="toolbar">
    <OpenFiles label="Open…" accept=".hqr,.lsh,.lbamod" drop @open="openFiles(work, $event)" />
    <template v-if="file.archive">
      <OpenFiles
        label="Load .lsh…"
        accept=".lsh"
        @open="openFiles(work, $event, { intoArchive: true })"
      />
      <OpenFiles label="Apply mod…" accept=".lbamod" @open="openFiles(work, $event)" />
      <button type="button" class="primary" aria-label="Download archive" @click="save('hqr')">
        ↓ Archive
      </button>
      <button type="button" aria-label="Download mod" @click="save('lbamod')">↓ Mod</button>
    </template>
    <button
      type="button"
      :class="{ primary: !file.archive }"
      aria-label="Download .lsh"
      @click="save('lsh')"
    >
      ↓ .lsh
    </button>
    <button type="button" aria-label="Download sheet" @click="save('svg')">↓ Sheet</button>
    <slot />
    <span class="hint" role="status">
      {{ file.name }}, {{ file.shapes.length }}
      {{ file.shapes.length === 1 ? 'shape' : 'shapes' }}{{
        file.archive ? '' : `, in the colours of ${file.paletteSource}`
      }}
    </span>
  </div>
</template>

<style scoped>
/* It takes no width of its own, so a longer text never wraps and moves the board. */
.hint {
  flex: 1 1 240px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
