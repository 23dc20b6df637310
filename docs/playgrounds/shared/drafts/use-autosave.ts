import { onBeforeUnmount, type Ref, ref, watch } from 'vue';
import { finishTyping } from '../typing';
import { useListener } from '../use-listener';
import { SAMPLE, writeTabsDraft, writeView } from './bookmarks';
import type { Description, Heading } from './store';
import { type SafetyWatch, useSafety } from './use-safety';
import { createWriter, type Writer } from './writer';

export interface AutosaveOptions<Work, Packed> {
  /** Reads the work, whose fields are immutable. A new value in any of them is an edit. */
  readonly work: () => Work;
  /** Stands for what was opened or generated. Each such object has a draft of its own. */
  readonly origin: (work: Work) => object;
  /** What to store: data that `structuredClone` takes, and that later releases must restore. */
  readonly pack: (work: Work) => Packed;
  readonly describe: (work: Work) => Description;
  /** Selections and settings, as JSON values. They come back too, but changing one is no edit. */
  readonly view: Readonly<Record<string, Ref<unknown>>>;
  /** The least time between writes, for work that changes every frame. Leaving always writes. */
  readonly pauseMs?: number;
}

export interface Autosave extends Pick<SafetyWatch, 'safety' | 'failed'> {
  /** Begins to follow the work, which has just been restored from this draft or from the sample. */
  start(draft?: Heading): void;
  /** Stores nothing more, not even an edit that is waiting. */
  stop(): void;
  /** Stores an edit that is waiting. */
  flush(): Promise<unknown>;
  openId(): string | undefined;
}

export function useAutosave<Work extends object, Packed extends object>(
  page: string,
  { work, origin, pack, describe, view, pauseMs = 0 }: AutosaveOptions<Work, Packed>,
): Autosave {
  const { safety, succeeded, failed } = useSafety();
  const isOn = ref(false);
  /** By origin, so that Undo can go back into an earlier draft. */
  const documents = new WeakMap<object, { readonly writer: Writer; last?: Work }>();
  let writer = createWriter(page);
  let waiting: Work | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writing: Promise<unknown> = Promise.resolve();

  /** Through JSON, which also reads every part of a reactive object and leaves a plain one. */
  function viewNow(): Record<string, unknown> {
    const entries = Object.entries(view).map(([key, { value }]) => [key, value]);
    return JSON.parse(JSON.stringify(Object.fromEntries(entries)));
  }

  function bookmark(): void {
    writeTabsDraft(page, writer.heading?.id ?? SAMPLE);
  }

  function onWork(now: Work): void {
    const known = documents.get(origin(now)) ?? { writer: createWriter(page) };
    documents.set(origin(now), known);
    if (known.writer !== writer) {
      flush();
      writer = known.writer;
      bookmark();
    }
    if (known.last && isSame(known.last, now)) return;
    known.last = waiting = now;
    timer ??= setTimeout(flush, writer.heading ? pauseMs : 0);
  }

  async function write(edited: Work): Promise<void> {
    const target = writer;
    try {
      const written = target.write(describe(edited), { ...pack(edited), ...viewNow() });
      bookmark();
      await written;
      succeeded();
    } catch (error) {
      // It is tried again at the next edit, or when the page is left.
      if (target === writer) waiting ??= edited;
      bookmark();
      failed(error);
    }
  }

  function flush(): Promise<unknown> {
    const edited = waiting;
    clearTimeout(timer);
    timer = waiting = undefined;
    if (edited && isOn.value) writing = Promise.all([writing, write(edited)]);
    return writing;
  }

  function leave(event?: Event): void {
    finishTyping();
    const wouldLoseWork = isOn.value && waiting && safety.value === 'failing';
    if (wouldLoseWork && event?.type === 'beforeunload') event.preventDefault();
    flush();
  }

  // At once, so that each of several files that are opened together gets its draft.
  watch(
    () => isOn.value && work(),
    (now) => now && onWork(now),
    { flush: 'sync' },
  );
  watch(
    () => isOn.value && viewNow(),
    (now) => now && !waiting && writeView(page, writer.heading, now),
  );
  onBeforeUnmount(leave);
  useListener('blur', flush);
  useListener('beforeunload', leave);
  useListener('pagehide', leave);
  // A phone may close a hidden tab with no other event.
  useListener('visibilitychange', () => document.hidden && leave());

  return {
    safety,
    failed,
    flush,
    openId: () => writer.heading?.id,
    start(draft) {
      writer = createWriter(page, draft);
      documents.set(origin(work()), { writer, last: work() });
      if (draft) bookmark();
      isOn.value = true;
    },
    stop() {
      isOn.value = false;
    },
  };
}

function isSame<Work extends object>(a: Work, b: Work): boolean {
  return (Object.keys(b) as (keyof Work)[]).every((key) => a[key] === b[key]);
}
