<!-- What a mod is measured from, and the way to change that. -->
<script setup lang="ts">
import OpenFiles from '../shared/OpenFiles.vue';
import { openOriginal } from './opening';
import { originalLabel } from './shape-files';
import type { Work } from './use-work';

const { work } = defineProps<{ work: Work }>();
const { file } = work;
</script>

<template>
  <section class="panel" aria-label="Mod">
    <h2>Mod</h2>
    <p>A mod holds all that differs from <b>{{ originalLabel(file) }}</b>.</p>
    <p class="hint">
      Players apply it to the game's own archive. If yours had been edited before, choose the
      original here.
    </p>
    <OpenFiles label="Choose the original…" single @open="openOriginal(work, $event[0])" />
  </section>
</template>

<style scoped>
p {
  line-height: 1.4;
  overflow-wrap: anywhere;
}
</style>
