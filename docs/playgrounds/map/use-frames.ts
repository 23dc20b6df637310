import type { Image } from '@x/iso-map';
import { onMounted, onUnmounted, type Ref, ref } from 'vue';

/** After a longer gap, as when the tab was hidden, the world does not jump ahead. */
const MAX_SECONDS = 0.1;
const REPORT_EVERY_MS = 250;

/**
 * Calls `frame` before each repaint; it returns whether it drew anything. The result is how many
 * milliseconds such a frame has lately taken.
 */
export function useFrames(frame: (seconds: number) => boolean): Ref<number> {
  const frameTime = ref(0);
  let request = 0;
  let last = performance.now();
  let lately = { since: 0, total: 0, count: 0 };

  function loop(): void {
    request = requestAnimationFrame(loop);
    const start = performance.now();
    if (frame(Math.min((start - last) / 1000, MAX_SECONDS))) {
      lately.total += performance.now() - start;
      lately.count++;
    }
    last = start;
    if (!lately.count || start - lately.since < REPORT_EVERY_MS) return;
    frameTime.value = lately.total / lately.count;
    lately = { since: start, total: 0, count: 0 };
  }
  onMounted(loop);
  onUnmounted(() => cancelAnimationFrame(request));
  return frameTime;
}

/** Shows an image on a canvas, which takes its size. */
export function show(canvas: HTMLCanvasElement, { width, height, data }: Image): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
}
