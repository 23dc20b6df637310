import { type Description, firstIdOf, type Heading, writeDraft } from './store';

/** Stores the versions of one piece of work, during one visit. */
export interface Writer {
  /** The last version that was read or written, or that is being written. */
  readonly heading: Heading | undefined;
  write(description: Description, content: unknown): Promise<void>;
}

/** `source` is the stored draft that the work began from, which is never written to. */
export function createWriter(page: string, source?: Heading): Writer {
  const id = `${page} ${Date.now()} ${Math.random()}`;
  const firstId = source && firstIdOf(source);
  let heading = source;
  let stored = source;
  return {
    get heading() {
      return heading;
    },
    async write(description, content) {
      // Never the same time twice, since the time tells one version from the next.
      const savedAt = Math.max(Date.now(), (heading?.savedAt ?? 0) + 1);
      const next = { ...description, id, firstId, savedAt };
      heading = next;
      try {
        await writeDraft(page, next, content, stored === source ? source : undefined);
        stored = next;
      } catch (error) {
        if (heading === next) heading = stored;
        throw error;
      }
    },
  };
}
