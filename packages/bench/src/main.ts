import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { type Result, table, tableRow } from './harness/report';
import { listJobs, openChromium, openNode } from './harness/runtimes';

// npm run bench -- [SUITE [JOB]] [--runtime node|chromium]
// SUITE and JOB are parts of names. A suite that runs whole rewrites its table in the docs.
const { values, positionals } = parseArgs({
  options: { runtime: { type: 'string' } },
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
  const sections: string[] = [];
  for (const [name, open] of runtimes) {
    const chosen = jobs.filter(
      ([, job]) => (job.only ?? name) === name && job.name.includes(jobFilter),
    );
    if (!chosen.length) continue;
    const runtime = await open(suite, file);
    console.log(`\n${suite}: ${table(runtime.title, []).trimEnd()}`);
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
    sections.push(table(runtime.title, results));
  }
  if (!jobFilter && !values.runtime) {
    mkdirSync(tables, { recursive: true });
    writeFileSync(join(tables, `${suite}.md`), sections.join('\n'));
  }
}
