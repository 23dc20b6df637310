<!-- Starts a character or an NPC from a race and a profession: open files, or the examples. -->
<script setup lang="ts">
import {
  type Character,
  combineTemplates,
  computeSurplus,
  createCharacter,
  fieldName,
  fromTemplate,
  generateNpc,
} from '@x/wgw';
import { computed, toRefs } from 'vue';
import { attempt } from '../shared/messages';
import { language } from '../shared/words';
import { useEditor } from './editor';
import { stemOf, toOpen, withAdded } from './party';
import { sampleTemplates } from './samples';

const ROLES = ['race', 'profession'] as const;
type Role = (typeof ROLES)[number];

const editor = useEditor();
const { words, templates } = toRefs(editor);

interface Choice {
  readonly id: string;
  readonly label: string;
  readonly character: Character;
}

function choicesFor(role: Role): Choice[] {
  const samples = sampleTemplates(role, editor.settings).map((character) => ({
    id: character[role],
    label: `${character[role]} (${editor.words.example})`,
    character,
  }));
  return [...samples, ...editor.work.open.map((it) => ({ ...it, label: stemOf(it, editor) }))];
}
const choices = computed(() => ({
  race: choicesFor('race'),
  profession: choicesFor('profession'),
}));

/** None if the chosen one has been closed. */
function chosen(role: Role): Choice | undefined {
  return choices.value[role].find(({ id }) => id === editor.templates[role]);
}

function start(make: (template: Character) => Character, isNpc?: boolean): void {
  attempt(editor.words.cannotStart, () => {
    const { settings } = editor;
    const [race, profession] = ROLES.map(
      (role) => chosen(role)?.character ?? createCharacter(settings),
    );
    const character = make(combineTemplates(race, profession, settings));
    const record = { given: computeSurplus(character, settings) };
    const open = withAdded(editor, [toOpen(character, { record, isNpc })]);
    editor.change({ open, changed: open.length - 1 });
  });
}

function begin(template: Character): Character {
  return fromTemplate(template, { ...editor.settings, levels: 'keep' });
}

function roll(template: Character): Character {
  const seed = Math.floor(Math.random() * 10_000);
  const name = `${template.profession || template.race || editor.words.npc} ${seed}`;
  return { ...generateNpc(template, { ...editor.settings, seed }), name };
}
</script>

<template>
  <fieldset class="toolbar">
    <legend class="hint">{{ words.start }}</legend>
    <select
      v-for="role in ROLES"
      :key="role"
      class="template"
      :aria-label="words[`${role}Template`]"
      :value="chosen(role)?.id ?? ''"
      @change="templates = { ...templates, [role]: ($event.target as HTMLSelectElement).value }"
    >
      <option value="">{{ fieldName(role, { language }) }}: {{ words.none }}</option>
      <option v-for="{ id, label } in choices[role]" :key="id" :value="id">{{ label }}</option>
    </select>
    <button type="button" @click="start(begin)">{{ words.create }}</button>
    <button type="button" @click="start(roll, true)">{{ words.randomNpc }}</button>
  </fieldset>
</template>
