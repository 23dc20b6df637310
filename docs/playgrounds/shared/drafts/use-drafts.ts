import { type ComputedRef, onMounted, type Ref, ref } from 'vue';
import { complain } from '../messages';
import { words } from '../words';
import { readTabsDraft, readView, SAMPLE, writeTabsDraft } from './bookmarks';
import {
  deleteDrafts,
  deleteOldVersions,
  type Heading,
  type ListedDraft,
  listDrafts,
  readDraft,
  reviveDraft,
} from './store';
import { type AutosaveOptions, useAutosave } from './use-autosave';
import type { Safety } from './use-safety';

export interface DraftOptions<Work, Packed> extends AutosaveOptions<Work, Packed> {
  /** Starts the page from a draft or, given nothing, from its sample. */
  readonly restore: (packed?: Packed) => unknown;
}

/** For `DraftList` and `DraftSafety`. */
export interface Drafts {
  /** Whether the work and its view have been restored. */
  readonly isReady: Ref<boolean>;
  readonly safety: ComputedRef<Safety>;
  /** The id of the open draft. An untouched sample has none. */
  openId(): string | undefined;
  list(): Promise<ListedDraft[]>;
  /** Loads the page again with that draft or, given nothing, with the sample. */
  open(draft?: Heading): Promise<void>;
  remove(draft: ListedDraft): Promise<void>;
}

/** Starts the page from the work that was left in this browser, and stores each edit. */
export function useDrafts<Work extends object, Packed extends object>(
  page: string,
  options: DraftOptions<Work, Packed>,
): Drafts {
  const isReady = ref(false);
  const autosave = useAutosave(page, options);

  /** This tab's own draft, even if another tab has gone on from it, or else the newest. */
  async function choose(): Promise<Heading | undefined> {
    const id = readTabsDraft(page);
    const drafts = await listDrafts(page);
    const overtaken = drafts.flatMap(({ earlier }) => earlier).find((it) => it.id === id);
    await (overtaken ? reviveDraft(overtaken) : deleteOldVersions(page, drafts));
    if (id === SAMPLE) return undefined;
    return overtaken ?? drafts.find((it) => it.id === id) ?? drafts.at(0);
  }

  async function start(draft?: Heading): Promise<void> {
    const packed = draft && (await readDraft<Packed>(draft));
    await options.restore(packed);
    const shown: Record<string, unknown> = { ...packed, ...readView(page, draft) };
    for (const [key, setting] of Object.entries(options.view)) {
      if (shown[key] !== undefined) setting.value = shown[key];
    }
    autosave.start(draft);
    isReady.value = true;
  }

  onMounted(async () => {
    const draft = await choose().catch((error) => void autosave.failed(error));
    try {
      await start(draft);
    } catch (error) {
      await start();
      complain(`${words.value.cannotRestoreDraft}.`, (error as Error).message);
    }
  });

  async function open(draft?: Heading): Promise<void> {
    await autosave.flush();
    const isSafe = autosave.safety.value !== 'failing';
    if (!isSafe && !confirm(words.value.leaveUnstored)) return;
    // A game in play would be stored once more as the page is left, and so stay this tab's draft.
    autosave.stop();
    writeTabsDraft(page, draft?.id ?? SAMPLE);
    location.reload();
  }

  return {
    isReady,
    safety: autosave.safety,
    openId: autosave.openId,
    list: () => autosave.flush().then(() => listDrafts(page)),
    open,
    async remove(draft) {
      const isOpen = draft.id === autosave.openId();
      if (isOpen) autosave.stop();
      await deleteDrafts(page, [draft, ...draft.earlier]);
      if (isOpen) await open((await listDrafts(page)).at(0));
    },
  };
}
