import { defineConfig, type Options } from 'tsup';
import { rootEntryPoints } from './scripts/root-package';
import { readManifest } from './scripts/workspace';

// The base tsconfig maps @x/* to the sources, since a git install builds no workspace member.
const shared: Options = { tsconfig: 'tsconfig.base.json', format: 'esm', target: 'es2022' };
const commands = Object.keys(readManifest('packages/cli').bin ?? {});

/** Builds the root package, @x/all. */
export default defineConfig([
  {
    ...shared,
    entry: Object.fromEntries(rootEntryPoints().map(({ name, source }) => [name, source])),
    outDir: 'dist/lib',
    platform: 'neutral',
    clean: true,
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  {
    ...shared,
    entry: Object.fromEntries(commands.map((name) => [name, `packages/cli/src/${name}/index.ts`])),
    outDir: 'dist/bin',
    clean: true,
  },
]);
