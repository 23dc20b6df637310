import { defineConfig } from 'tsup';
import { commandBuilds } from './packages/cli/tsup.commands';
import { rootEntryPoints } from './scripts/root-package';
import { separateParts } from './scripts/workspace';

const entry = Object.fromEntries(rootEntryPoints().map(({ name, source }) => [name, source]));

/** Builds the root package, @x/all. */
export default defineConfig([
  {
    entry: {
      ...entry,
      ...separateParts('packages/iso-map'),
      ...separateParts('packages/iso-map-pixi'),
    },
    // This maps @x/* to the sources, since a git install builds no workspace member.
    tsconfig: 'tsconfig.base.json',
    outDir: 'dist/lib',
    format: 'esm',
    platform: 'neutral',
    target: 'es2022',
    clean: true,
    sourcemap: true,
    treeshake: { moduleSideEffects: false },
    dts: { entry, compilerOptions: { ignoreDeprecations: '6.0', lib: ['es2023', 'dom'] } },
  },
  ...commandBuilds('packages/cli', 'dist/bin'),
]);
