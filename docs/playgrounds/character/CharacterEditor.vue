<script setup lang="ts">
import { toRefs } from 'vue';
import DraftList from '../shared/drafts/DraftList.vue';
import DraftSafety from '../shared/drafts/DraftSafety.vue';
import MessageBar from '../shared/MessageBar.vue';
import { language } from '../shared/words';
import CharacterForm from './CharacterForm.vue';
import { provideEditor } from './editor';
import FileBar from './FileBar.vue';
import FindingList from './FindingList.vue';
import RulesPanel from './RulesPanel.vue';
import StartBar from './StartBar.vue';
import StatusPanel from './StatusPanel.vue';
import { useEditorDrafts } from './use-editor-drafts';
import { useFiles } from './use-files';
import './character.css';
import './form.css';

const editor = provideEditor();
const { words } = toRefs(editor);
const drafts = useEditorDrafts(editor);
const files = useFiles(editor);
</script>

<template>
  <main class="playground character-editor" :lang="language">
    <template v-if="drafts.isReady.value">
      <header>
        <h1>{{ words.title }}</h1>
        <div class="toolbar">
          <DraftList :drafts />
          <button
            type="button"
            lang="en"
            :aria-pressed="language === 'en'"
            @click="language = 'en'"
          >
            English
          </button>
          <button
            type="button"
            lang="pl"
            :aria-pressed="language === 'pl'"
            @click="language = 'pl'"
          >
            Polski
          </button>
        </div>
        <p class="hint">{{ words.intro }} <a href="../wgw/guide.html">{{ words.guide }}</a></p>
        <DraftSafety :drafts />
      </header>
      <div class="file-bar">
        <FileBar :files><StartBar /></FileBar>
      </div>
      <div class="workspace">
        <aside>
          <StatusPanel @save="files.saveWgw" />
          <RulesPanel />
          <FindingList />
        </aside>
        <CharacterForm />
      </div>
    </template>
    <MessageBar />
  </main>
</template>
