import type { Image } from '@x/core';
import { createStore, del, delMany, get, getMany, promisifyRequest } from 'idb-keyval';

// A stored draft has one writer: the visit that made it. A later visit writes its edits under a new
// id and marks the one that it began from as replaced. So no tab can write over another's work.

/** How a draft appears in the list. */
export interface Description {
  readonly label: string;
  readonly summary?: string;
  /** About 96 pixels a side. */
  readonly picture?: Image;
}

/** Stored apart from the draft's content, so that listing drafts loads none of them. */
export interface Heading extends Description {
  readonly id: string;
  readonly savedAt: number;
  /** The id of its first version, if it is a later one. */
  readonly firstId?: string;
}

export interface ListedDraft extends Heading {
  /** The versions that it has replaced, newest first. Another tab may still come back to one. */
  readonly earlier: readonly Heading[];
}

const EARLIER_VERSIONS_KEPT = 10;

const store = createStore('playground-drafts', 'drafts');

/** Holds the `savedAt` that was replaced, so the mark lapses if that draft's own tab writes again. */
const replacedKey = ({ id }: Heading): string => `replaced ${id}`;

export const firstIdOf = ({ id, firstId }: Heading): string => firstId ?? id;

/** The page's drafts, newest first. */
export async function listDrafts(page: string): Promise<ListedDraft[]> {
  // An array sorts after every string, so this range holds each key [page, id].
  const range = IDBKeyRange.bound([page], [page, []]);
  const headings: Heading[] = await store('readonly', (drafts) =>
    promisifyRequest(drafts.getAll(range)),
  );
  headings.sort((a, b) => b.savedAt - a.savedAt);
  const marks = await getMany<number | undefined>(headings.map(replacedKey), store);
  const replaced = headings.filter(({ savedAt }, i) => marks[i] === savedAt);
  return headings
    .filter((heading) => !replaced.includes(heading))
    .map((heading) => ({
      ...heading,
      earlier: replaced.filter((old) => firstIdOf(old) === firstIdOf(heading)),
    }));
}

export async function readDraft<Content>({ id }: Heading): Promise<Content> {
  const content = await get<Content>(id, store);
  if (content === undefined) throw new Error('It has been deleted');
  return content;
}

export function writeDraft(
  page: string,
  heading: Heading,
  content: unknown,
  replaces?: Heading,
): Promise<void> {
  // A tab that is closing gets no answers, so this reads nothing and commits at once.
  return store('readwrite', (drafts) => {
    drafts.put(content, heading.id);
    drafts.put(heading, [page, heading.id]);
    if (replaces) drafts.put(replaces.savedAt, replacedKey(replaces));
    drafts.transaction.commit();
    return promisifyRequest(drafts.transaction);
  });
}

/** Makes an earlier version a draft in its own right again. */
export function reviveDraft(heading: Heading): Promise<void> {
  return del(replacedKey(heading), store);
}

export function deleteDrafts(page: string, headings: readonly Heading[]): Promise<void> {
  const keys = headings.flatMap((heading) => [
    heading.id,
    [page, heading.id],
    replacedKey(heading),
  ]);
  return delMany(keys, store);
}

export function deleteOldVersions(page: string, drafts: readonly ListedDraft[]): Promise<void> {
  const old = drafts.flatMap(({ earlier }) => earlier.slice(EARLIER_VERSIONS_KEPT));
  return deleteDrafts(page, old);
}
