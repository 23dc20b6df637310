import { characterJob, errorJob, mapJob, shapesJob } from './main-jobs.js';

/** Runs the main jobs on the files that `read` fetches, and returns each output's SHA-256. */
export async function hashMainJobs(read) {
  const outputs = {
    ...characterJob(await read('herbalist.wgw')),
    ...shapesJob(await read('RESS.HQR')),
    ...mapJob(),
    ...errorJob(),
  };
  const hashes = {};
  for (const [name, output] of Object.entries(outputs)) {
    const digest = await crypto.subtle.digest('SHA-256', await new Blob([output]).arrayBuffer());
    hashes[name] = btoa(String.fromCharCode(...new Uint8Array(digest)));
  }
  return hashes;
}
