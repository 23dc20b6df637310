<!-- A whole number within limits. The buttons are for pointers; the keyboard has the arrow keys. -->
<script setup lang="ts">
const props = defineProps<{ value: number; min: number; max: number }>();
const emit = defineEmits<{ set: [value: number] }>();
defineOptions({ inheritAttrs: false });

function set(value: number): void {
  const { min, max } = props;
  if (Number.isInteger(value) && min <= max) emit('set', Math.min(Math.max(value, min), max));
}

/** Waits while what is typed is outside the limits, since it may be unfinished. */
function onInput({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.validity.valid) set(input.valueAsNumber);
}

function onBlur({ target }: Event): void {
  (target as HTMLInputElement).value = String(props.value);
}
</script>

<template>
  <span class="stepper">
    <button
      type="button"
      tabindex="-1"
      aria-hidden="true"
      :disabled="value <= min"
      @click="set(value - 1)"
    >
      −
    </button>
    <input v-bind="$attrs" type="number" required :value :min :max @input="onInput" @blur="onBlur">
    <button
      type="button"
      tabindex="-1"
      aria-hidden="true"
      :disabled="value >= max"
      @click="set(value + 1)"
    >
      +
    </button>
  </span>
</template>
