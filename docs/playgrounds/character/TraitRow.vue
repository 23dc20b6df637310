<!-- An attribute or a skill: its level and, on request, its limits. -->
<script setup lang="ts">
import { isInnate, type Skill, type Trait, type TraitId, traitName } from '@x/wgw';
import { computed } from 'vue';
import { language } from '../shared/words';
import { useEditor } from './editor';
import FieldInput from './FieldInput.vue';

const props = defineProps<{ id: TraitId; trait: Trait | Skill }>();
const editor = useEditor();
const skill = computed(() => ('neverInnate' in props.trait ? props.trait : undefined));
const path = `${skill.value ? 'skills' : 'attributes'}.${props.id}`;
const name = computed(() => traitName(props.id, { language: language.value }));
</script>

<template>
  <div class="trait" :class="{ known: trait.value > 0 }">
    <label :for="`${path}.value`">{{ name }}</label>
    <FieldInput v-if="skill?.label !== undefined" :path="`${path}.label`" />
    <span v-if="skill" class="innate" :title="isInnate(skill) ? editor.words.innate : undefined">{{
      isInnate(skill) ? '◆' : ''
    }}</span>
    <FieldInput :path="`${path}.value`" :limits="trait" />
    <div v-if="editor.showLimits" class="limits hint">
      <span>{{ editor.words.min }} <FieldInput :path="`${path}.min`" /></span>
      <span>{{ editor.words.max }} <FieldInput :path="`${path}.max`" /></span>
      <label v-if="skill" :for="`${path}.neverInnate`">
        <FieldInput :path="`${path}.neverInnate`" />
        {{ editor.words.neverInnate }}
      </label>
    </div>
  </div>
</template>
