import { jobs } from './jobs';

addEventListener('message', ({ data: { id, job, args } }) => {
  try {
    postMessage({ id, result: Reflect.apply(jobs[job as keyof typeof jobs], undefined, args) });
  } catch (error) {
    postMessage({ id, problem: (error as Error).message });
  }
});
