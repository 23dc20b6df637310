<!-- The page: it starts from the draft or the sample, and lays out the panels. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import DraftList from '../shared/drafts/DraftList.vue';
import DraftSafety from '../shared/drafts/DraftSafety.vue';
import { useDrafts } from '../shared/drafts/use-drafts';
import MessageBar from '../shared/MessageBar.vue';
import ColorPanel from './ColorPanel.vue';
import { describeFile } from './describe';
import { FIRST_SETTINGS } from './editing';
import FileBar from './FileBar.vue';
import ModPanel from './ModPanel.vue';
import PartsPanel from './PartsPanel.vue';
import ShapeEditor from './ShapeEditor.vue';
import ShapeGallery from './ShapeGallery.vue';
import ShapePanel from './ShapePanel.vue';
import { fetchSample, type ShapeFile } from './shape-files';
import { type Opened, useWork, type Work } from './use-work';

const work = shallowRef<Work>();
const settings = shallowRef(FIRST_SETTINGS);
const current = computed({
  get: () => work.value?.current.value ?? 0,
  set: (number) => work.value?.show(number),
});
const drafts = useDrafts<Opened, { file?: ShapeFile }>('shapes', {
  async restore(packed) {
    work.value = useWork(packed?.file ?? (await fetchSample()));
  },
  work: () => (work.value as Work).opened.value,
  origin: ({ origin }) => origin,
  pack: ({ file }) => ({ file }),
  describe: ({ file }) => describeFile(file, current.value),
  view: { current, settings },
});
</script>

<template>
  <div class="playground">
    <header>
      <h1>Shape workshop</h1>
      <p class="hint">
        Edit the shapes of Little Big Adventure 2. Drop your <code>RESS.HQR</code>, a
        <code>.lsh</code> or a <a href="../lba-shapes/mods.html">mod</a> here, or an SVG onto a
        shape to <a href="../lba-shapes/svg.html">redraw it</a>. Nothing leaves your browser.
      </p>
      <DraftSafety :drafts />
    </header>
    <template v-if="work && drafts.isReady.value">
      <FileBar :work><DraftList :drafts /></FileBar>
      <div class="bench">
        <ShapeGallery :work />
        <ShapeEditor v-model:settings="settings" :work />
        <div class="side">
          <ShapePanel :work />
          <PartsPanel :work :mirror="settings.mirror" />
          <ColorPanel :work />
          <ModPanel v-if="work.file.value.archive" :work />
        </div>
      </div>
    </template>
    <MessageBar />
  </div>
</template>

<style scoped>
header p {
  margin-top: 6px;
}

.bench {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  align-items: start;
}

.side,
.side > * {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}

@media (min-width: 720px) {
  .bench {
    grid-template-columns: minmax(0, 1fr) 320px;
  }

  .bench > :first-child {
    grid-column: 1 / -1;
  }
}

@media (min-width: 1180px) {
  .bench {
    grid-template-columns: 324px minmax(0, 1fr) 320px;
  }

  .bench > :first-child {
    grid-column: auto;
  }
}
</style>
