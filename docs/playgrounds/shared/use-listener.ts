import { onMounted, onUnmounted } from 'vue';

/** The document's `visibilitychange` bubbles up to the window. */
type Events = WindowEventMap & Pick<DocumentEventMap, 'visibilitychange'>;

/** Listens on the window for as long as the component is on the page. */
export function useListener<Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
): void {
  onMounted(() => addEventListener(type, listener as EventListener));
  onUnmounted(() => removeEventListener(type, listener as EventListener));
}
