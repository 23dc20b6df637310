import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { publish, type Run } from './harness/publish';
import { type Result, TABLE_HEAD, tableRow } from './harness/report';
import { listJobs, openChromium, openNode } from './harness/runtimes';
import { PUBLISHED } from './published';

// npm run bench -- [SUITE [JOB]] [--runtime node|chromium] [--published]
// SUITE and JOB are parts of names. --published runs only the jobs that the docs show. A suite that
// runs those in every runtime rewrites its tables there.
const { values, positionals } = parseArgs({
  options: { runtime: { type: 'string' }, published: { type: 'boolean' } },
  allowPositionals: true,
});
const [suiteFilter = '', jobFilter = ''] = positionals;

const source = fileURLToPath(new URL('.', import.meta.url));
const tables = join(source, '../../../docs/benchmarks');
const suiteFiles = readdirSync(join(source, 'jobs'))
  .filter((file) => file.includes(suiteFilter))
  .map((file) => join(source, 'jobs', file));
const runtimes = Object.entries({ node: openNode, chromium: openChromium }).filter(
  ([name]) => (values.runtime ?? name) === name,
);
if (!suiteFiles.length) throw new Error(`No suite's name contains "${suiteFilter}"`);
if (!runtimes.length) throw new Error(`--runtime is node or chromium, not ${values.runtime}`);

for (const file of suiteFiles) {
  const suite = basename(file, '.ts');
  const jobs = [...(await listJobs(file)).entries()];
  const published = PUBLISHED[suite];
  const isWanted = (job: string): boolean =>
    job.includes(jobFilter) && (!values.published || !!published?.test(job));
  const runs: Run[] = [];
  for (const [name, open] of runtimes) {
    const chosen = jobs.filter(([, job]) => (job.only ?? name) === name && isWanted(job.name));
    if (!chosen.length) continue;
    const runtime = await open(suite, file);
    console.log(`\n${suite}: ${runtime.title}\n${TABLE_HEAD}`);
    const results: Result[] = [];
    try {
      for (const [index, job] of chosen) {
        const result = { job: job.name, ...(await runtime.measure(index)) };
        console.log(tableRow(result));
        results.push(result);
      }
    } finally {
      await runtime.close?.();
    }
    runs.push({ runtime: runtime.title, results });
  }
  if (published && !jobFilter && !values.runtime) {
    mkdirSync(tables, { recursive: true });
    writeFileSync(join(tables, `${suite}.md`), publish(runs, published));
  }
}
