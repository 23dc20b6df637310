import { fork } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import { launchChromium } from '../../../../scripts/chromium';
import { serve } from '../../../../scripts/serve';
import type { Job } from './job';
import type { Measurement } from './measure';

/** One suite, bundled and ready to run in one kind of JavaScript host. */
export interface Runtime {
  /** Such as `Node 20.20.2`. */
  readonly title: string;
  readonly measure: (jobIndex: number) => Promise<Measurement>;
  readonly close?: () => Promise<void>;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const nodeFolder = here('../../dist');
const chromiumFolder = here('../../dist/chromium');

// The empty tsconfig hides the source paths, so that `@x/*` are the built packages.
const bundling: BuildOptions = { bundle: true, splitting: true, format: 'esm', tsconfigRaw: {} };

export async function listJobs(suiteFile: string): Promise<readonly Job[]> {
  return (await import(pathToFileURL(suiteFile).href)).default;
}

export async function openNode(suite: string, suiteFile: string): Promise<Runtime> {
  const entryPoints = { [suite]: suiteFile, 'node-process': here('node-process.ts') };
  const outdir = nodeFolder;
  await build({ ...bundling, entryPoints, outdir, platform: 'node', packages: 'external' });
  const suiteUrl = pathToFileURL(join(outdir, `${suite}.js`)).href;
  return {
    title: `Node ${process.versions.node}`,
    measure: (jobIndex) =>
      new Promise((resolve, reject) => {
        const execArgv = ['--expose-gc'];
        fork(join(outdir, 'node-process.js'), [suiteUrl, `${jobIndex}`], { execArgv })
          .on('message', resolve)
          .on('close', (code) => reject(new Error(`The job's process ended with code ${code}`)));
      }),
  };
}

export async function openChromium(suite: string, suiteFile: string): Promise<Runtime> {
  const entryPoints = { [suite]: suiteFile, measure: here('measure.ts') };
  await build({ ...bundling, entryPoints, outdir: chromiumFolder, external: ['node:*'] });
  writeFileSync(join(chromiumFolder, 'index.html'), '<!doctype html><title>Benchmark</title>');
  const site = await serve(chromiumFolder);
  const browser = await launchChromium(['--js-flags=--expose-gc']);
  return {
    title: `Chromium ${browser.version()}`,
    async measure(jobIndex) {
      const page = await browser.newPage();
      try {
        await page.goto(site.url);
        return await page.evaluate(`Promise.all([import('./measure.js'), import('./${suite}.js')])
          .then(([{ measure }, suite]) => measure(suite.default[${jobIndex}]))`);
      } finally {
        await page.close();
      }
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}
