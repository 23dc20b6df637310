import type { Heading } from './store';

// Which draft a tab has open, and how it was last shown. Neither is work, so a browser that refuses
// to store them only starts from the newest draft, as that was at its last edit.

/** Stands for the page's sample where a draft's id would. */
export const SAMPLE = 'sample';

type View = Record<string, unknown>;

function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readTabsDraft(page: string): string | null | undefined {
  return unlessRefused(() => sessionStorage.getItem(`draft of ${page}`));
}

export function writeTabsDraft(page: string, id: string): void {
  unlessRefused(() => sessionStorage.setItem(`draft of ${page}`, id));
}

/** A view fits only the very version that it showed: another may lack the selected thing. */
const versionOf = (draft?: Heading): string => (draft ? `${draft.id} ${draft.savedAt}` : SAMPLE);

export function readView(page: string, draft?: Heading): View | undefined {
  return unlessRefused(
    () => JSON.parse(localStorage.getItem(`view of ${page}`) ?? '{}')[versionOf(draft)],
  );
}

export function writeView(page: string, draft: Heading | undefined, view: View): void {
  const text = JSON.stringify({ [versionOf(draft)]: view });
  unlessRefused(() => localStorage.setItem(`view of ${page}`, text));
}
