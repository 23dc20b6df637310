<!--
  A button that opens a list of actions. A `select` will not do for those, since it takes each arrow
  key as a choice.
-->
<script setup lang="ts">
import { nextTick, ref } from 'vue';
import { useListener } from './use-listener';

defineProps<{
  label: string;
  /** By their labels. */
  actions: Readonly<Record<string, () => unknown>>;
}>();
const root = ref<HTMLElement>();
const opener = ref<HTMLElement>();
const isOpen = ref(false);
const opensLeftward = ref(false);

/** Opens the list if need be, and moves the focus along it. */
async function move(by: 1 | -1): Promise<void> {
  isOpen.value = true;
  opensLeftward.value = (root.value?.getBoundingClientRect().left ?? 0) > innerWidth / 2;
  await nextTick();
  const items = [...(root.value?.querySelectorAll<HTMLElement>('[role=menuitem]') ?? [])];
  const at = items.indexOf(document.activeElement as HTMLElement);
  items.at(at < 0 ? Math.min(by, 0) : (at + by) % items.length)?.focus();
}

function close(): void {
  isOpen.value = false;
  opener.value?.focus();
}

function choose(action: () => unknown): void {
  close();
  action();
}

for (const type of ['pointerdown', 'focusin'] as const) {
  useListener(type, ({ target }) => {
    if (!root.value?.contains(target as Node)) isOpen.value = false;
  });
}
</script>

<template>
  <div
    ref="root"
    class="action-menu"
    role="none"
    @keydown.down.prevent="move(1)"
    @keydown.up.prevent="move(-1)"
    @keydown.esc="close"
  >
    <button
      ref="opener"
      type="button"
      aria-haspopup="menu"
      :aria-expanded="isOpen"
      @click="isOpen ? close() : move(1)"
    >
      {{ label }} <span aria-hidden="true">▾</span>
    </button>
    <div v-if="isOpen" role="menu" :aria-label="label" :class="{ opensLeftward }">
      <button
        v-for="(action, name) in actions"
        :key="name"
        type="button"
        role="menuitem"
        tabindex="-1"
        @click="choose(action)"
      >
        {{ name }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.action-menu {
  position: relative;
}

[role="menu"] {
  position: absolute;
  top: calc(100% + 4px);
  z-index: 10;
  display: grid;
  width: max-content;
  max-width: 50vw;
  padding: 4px;
  border: 1px solid var(--vp-c-border);
  border-radius: 8px;
  background: var(--vp-c-bg-elv);
  box-shadow: var(--vp-shadow-3);
}

.opensLeftward {
  right: 0;
}

[role="menuitem"] {
  border-color: transparent;
  background: none;
  text-align: left;
}
</style>
