import { onUnmounted } from 'vue';
import type { jobs } from './jobs';

type Jobs = typeof jobs;

/** Runs one of the jobs in the worker. */
export type Run = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<ReturnType<Jobs[Job]>>;

export function useWorker(): Run {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const waiting = new Map<number, (answer: { result?: never; problem?: string }) => void>();
  let nextId = 0;
  let failure: string | undefined;

  worker.onmessage = ({ data }) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  worker.onerror = () => {
    failure = 'The background worker has stopped. Reload the page.';
    for (const settle of waiting.values()) settle({ problem: failure });
  };
  onUnmounted(() => worker.terminate());

  return (job, ...args) =>
    new Promise((resolve, reject) => {
      if (failure) throw new Error(failure);
      waiting.set(nextId, ({ result, problem }) =>
        problem === undefined ? resolve(result as never) : reject(new Error(problem)),
      );
      worker.postMessage({ id: nextId++, job, args });
    });
}

/** Runs the task one at a time. Calls that come while it runs make it run once more. */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await task();
      }
    } finally {
      isRunning = false;
    }
  };
}
