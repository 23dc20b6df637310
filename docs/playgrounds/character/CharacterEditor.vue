<script setup lang="ts">
import { toRefs } from 'vue';
import BudgetPanel from './BudgetPanel.vue';
import CharacterForm from './CharacterForm.vue';
import { provideEditor } from './editor';
import FileBar from './FileBar.vue';
import FindingList from './FindingList.vue';
import './character.css';

const { language, words } = toRefs(provideEditor());
</script>

<template>
  <main class="playground character-editor" :lang="language">
    <header>
      <h1>{{ words.title }}</h1>
      <div class="toolbar">
        <button type="button" lang="en" :aria-pressed="language === 'en'" @click="language = 'en'">
          English
        </button>
        <button type="button" lang="pl" :aria-pressed="language === 'pl'" @click="language = 'pl'">
          Polski
        </button>
      </div>
      <p class="hint">{{ words.intro }} <a href="../wgw/guide.html">{{ words.guide }}</a></p>
    </header>
    <FileBar />
    <div class="workspace">
      <aside>
        <BudgetPanel />
        <FindingList />
      </aside>
      <CharacterForm />
    </div>
  </main>
</template>
