<!-- Opens files. Each gets a fresh workbench, with its own history. -->
<script setup lang="ts">
import { onMounted, ref, shallowRef } from 'vue';
import type { OpenedFile } from '../shared/files';
import OpenFile from '../shared/OpenFile.vue';
import { useProblem } from '../shared/use-problem';
import { useUnsavedGuard } from '../shared/use-unsaved-guard';
import FileWorkbench from './FileWorkbench.vue';
import { fetchSample, readShapeFile, type ShapeFile } from './shape-files';

const file = shallowRef<ShapeFile>();
const filesOpened = ref(0);
const workbench = ref<InstanceType<typeof FileWorkbench>>();
const { problem, attempt } = useProblem();
const mayDiscard = useUnsavedGuard(() => workbench.value?.isUnsaved ?? false);

function open(opened: OpenedFile, shapeNumber?: number): void {
  attempt(`Cannot open ${opened.name}`, () => {
    if (/\.svg$/i.test(opened.name)) return workbench.value?.importSvg(opened, shapeNumber);
    const next = readShapeFile(opened, file.value);
    if (!mayDiscard()) return;
    file.value = next;
    filesOpened.value++;
  });
}

onMounted(() => attempt('Cannot load the sample', async () => open(await fetchSample())));
</script>

<template>
  <div class="playground">
    <header>
      <h1>Shape workshop</h1>
      <p class="hint">
        Edit the shapes of Little Big Adventure 2. Drop your <code>RESS.HQR</code> or a
        <code>.lsh</code> here, or an SVG onto a shape to
        <a href="../lba-shapes/svg.html">redraw it</a>. Files stay in your browser.
      </p>
    </header>
    <FileWorkbench v-if="file" ref="workbench" :key="filesOpened" :file :attempt @open="open">
      <template #open>
        <OpenFile label="Open…" accept=".hqr,.lsh,.svg" @open="open" />
      </template>
    </FileWorkbench>
    <p v-if="problem" class="problem toolbar" role="alert">
      <span>{{ problem }}</span>
      <button type="button" @click="problem = ''">Dismiss</button>
    </p>
  </div>
</template>

<style scoped>
header p {
  margin-top: 6px;
}

/* Always in view, and never moving the drawing from under the pointer. */
.problem {
  position: fixed;
  inset: auto 12px 12px;
  z-index: 20;
  max-width: 760px;
  margin: 0 auto;
  border: 1px solid;
  background: linear-gradient(var(--vp-c-danger-soft) 0 0), var(--vp-c-bg);
  box-shadow: var(--vp-shadow-3);
}

.problem span {
  flex: 1 1 240px;
}
</style>
