import { useRouter } from 'vitepress';
import { onMounted, onUnmounted } from 'vue';

/**
 * Asks before unsaved edits are lost to a link, the back button or a closed tab.
 * Returns the same question, to ask before another file replaces the open one.
 */
export function useUnsavedGuard(
  isUnsaved: () => boolean,
  question = (): string => 'Discard your unsaved changes?',
): () => boolean {
  const router = useRouter();
  const { href, pathname } = location;
  const mayDiscard = (): boolean => !isUnsaved() || confirm(question());
  let leaving = false;

  function mayLeave(to: string): boolean {
    if (new URL(to, href).pathname === pathname) return true;
    leaving ||= mayDiscard();
    // The back button has changed the address by now.
    if (!leaving && location.pathname !== pathname) history.pushState({}, '', href);
    return leaving;
  }

  function onUnload(event: Event): void {
    if (isUnsaved()) event.preventDefault();
  }

  onMounted(() => {
    router.onBeforeRouteChange = router.onBeforePageLoad = mayLeave;
    addEventListener('beforeunload', onUnload);
  });
  onUnmounted(() => {
    if (router.onBeforePageLoad === mayLeave) {
      router.onBeforeRouteChange = router.onBeforePageLoad = undefined;
    }
    removeEventListener('beforeunload', onUnload);
  });
  return mayDiscard;
}
