import { type ComputedRef, computed, onMounted, onUnmounted, ref, watchEffect } from 'vue';
import { standingWarning } from '../messages';
import { words } from '../words';

/** Drafts are kept until they are deleted, or until the browser wants the space, or not at all. */
export type Safety = 'persistent' | 'evictable' | 'failing';

export interface SafetyWatch {
  readonly safety: ComputedRef<Safety>;
  succeeded(): void;
  failed(error: unknown): void;
}

/** Follows how far the browser can be trusted with drafts, and warns while it stores none. */
export function useSafety(): SafetyWatch {
  const isPersistent = ref(false);
  const failure = ref<string>();
  let hasAsked = false;

  // A page served over plain HTTP has no `navigator.storage`.
  async function check(question: 'persist' | 'persisted'): Promise<void> {
    isPersistent.value = (await navigator.storage?.[question]().catch(() => false)) ?? false;
  }
  onMounted(() => check('persisted'));

  watchEffect(() => {
    const text = words.value.safety.failing;
    standingWarning.value =
      failure.value === undefined ? undefined : { text, isProblem: true, detail: failure.value };
  });
  onUnmounted(() => {
    standingWarning.value = undefined;
  });

  return {
    safety: computed(() => {
      if (failure.value !== undefined) return 'failing';
      return isPersistent.value ? 'persistent' : 'evictable';
    }),
    succeeded() {
      failure.value = undefined;
      // Firefox puts the question to the user, so it waits until there is something to keep.
      if (!hasAsked && !isPersistent.value) check('persist');
      hasAsked = true;
    },
    failed(error) {
      failure.value = String(error);
    },
  };
}
