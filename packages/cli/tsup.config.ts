import { defineConfig } from 'tsup';
import { bin } from './package.json';

/** Splitting gives each verb a chunk of its own, which is loaded only when it runs. */
export default defineConfig({
  entry: Object.fromEntries(Object.keys(bin).map((name) => [name, `src/${name}/index.ts`])),
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: true,
});
