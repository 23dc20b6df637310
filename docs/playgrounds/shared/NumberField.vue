<!--
  A whole number within a range. Typing counts at Enter, when the field is left, and before any
  action. Anything else stays in the field, and stops the page's buttons, shortcuts and attempts
  until it is corrected or given up. Other attributes, such as `data-undoable`, go to the input.
-->
<script setup lang="ts">
import { computed, onUnmounted, ref, watch } from 'vue';
import { complain, withdraw } from './messages';
import { beginTyping, endTyping, type Typing } from './typing';
import { words } from './words';

const {
  modelValue,
  label,
  min = -Infinity,
  max = Infinity,
} = defineProps<{
  modelValue: number;
  label: string;
  min?: number;
  max?: number;
  /** Adds − and + for pointers. The keyboard has the arrow keys. */
  buttons?: boolean;
}>();
const emit = defineEmits<{ 'update:modelValue': [value: number] }>();
defineOptions({ inheritAttrs: false });

// The input is one for text, since a browser's own number field reads "2,5" as 25.
const input = ref<HTMLInputElement>();
const typed = ref<string>();
const refusal = ref<string>();
const range = computed(() => words.value.range(min, max));
const typing: Typing = { commit, discard, focus: () => input.value?.focus() };

function onInput(): void {
  typed.value = input.value?.value;
  beginTyping(typing);
}

function discard(): void {
  if (refusal.value) withdraw(refusal.value);
  typed.value = refusal.value = undefined;
  endTyping(typing);
}

/** The number in the field, or `NaN`. */
function read(): number {
  const text = (typed.value ?? `${modelValue}`).trim().replace('−', '-');
  return /^[+-]?\d{1,15}$/.test(text) ? Number(text) || 0 : Number.NaN;
}

function accept(value: number): void {
  discard();
  if (value !== modelValue) emit('update:modelValue', value);
}

function commit(): boolean {
  const value = read();
  const isGood = value === modelValue || (value >= min && value <= max);
  if (isGood) accept(value);
  else {
    refusal.value = words.value.refused(label, range.value, modelValue);
    complain(refusal.value);
  }
  return isGood;
}

function step(by: number): void {
  const from = Number.isNaN(read()) ? modelValue : read();
  accept(Math.min(Math.max(from + by, min), max));
}

watch(() => modelValue, discard);
onUnmounted(discard);
</script>

<template>
  <span class="number-field" :data-range="range || undefined">
    <button
      v-if="buttons"
      type="button"
      tabindex="-1"
      aria-hidden="true"
      :disabled="modelValue <= min"
      @click="step(-1)"
    >
      −
    </button>
    <input
      ref="input"
      v-bind="$attrs"
      type="text"
      role="spinbutton"
      autocomplete="off"
      :inputmode="min >= 0 ? 'numeric' : undefined"
      :value="typed ?? modelValue"
      :aria-label="label"
      :aria-valuenow="modelValue"
      :aria-valuemin="Number.isFinite(min) ? min : undefined"
      :aria-valuemax="Number.isFinite(max) ? max : undefined"
      :aria-invalid="refusal !== undefined || $attrs['aria-invalid'] === true"
      :title="range"
      @input="onInput"
      @blur="commit"
      @keydown.enter="commit"
      @keydown.esc="discard"
      @keydown.up.prevent="step(1)"
      @keydown.down.prevent="step(-1)"
    >
    <button
      v-if="buttons"
      type="button"
      tabindex="-1"
      aria-hidden="true"
      :disabled="modelValue >= max"
      @click="step(1)"
    >
      +
    </button>
  </span>
</template>

<style scoped>
.number-field {
  position: relative;
  display: inline-flex;
  gap: 2px;
}

input {
  width: var(--number-width, 5.5em);
  padding-inline: 2px;
  text-align: center;
}

input[aria-invalid="true"] {
  border-color: var(--vp-c-danger-1);
  background: var(--vp-c-danger-soft);
}

button {
  padding: 0;
  touch-action: manipulation;
}

/* The range floats above the field that is being typed in. */
[data-range]:has(input:focus)::after {
  content: attr(data-range);
  position: absolute;
  bottom: calc(100% + 4px);
  left: 50%;
  z-index: 2;
  translate: -50%;
  padding: 0 6px;
  border-radius: 4px;
  background: var(--vp-c-text-1);
  color: var(--vp-c-bg);
  font-size: 11px;
  font-weight: 400;
  line-height: 18px;
  white-space: nowrap;
  pointer-events: none;
}
</style>
