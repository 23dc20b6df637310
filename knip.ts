import { existsSync } from 'node:fs';
import type { KnipConfig } from 'knip';
import { outsidePackages } from './scripts/root-package';
import { entryPoints, LIBRARIES } from './scripts/workspace';

const tests = '**/*.test.ts';
const libraries = LIBRARIES.map((library) => {
  const folder = `packages/${library}`;
  const sources = entryPoints(folder).map(({ source }) => source.slice(folder.length + 1));
  return [folder, { entry: existsSync(`${folder}/test`) ? [...sources, tests] : sources }];
});

export default {
  ignoreBinaries: ['inkscape', 'tiled', 'tmxrasterizer'],
  workspaces: {
    '.': {
      entry: ['tsup.library.ts'],
      // The libraries' dependencies serve @x/all, and the two checkers run inside each package.
      ignoreDependencies: [
        ...Object.keys({
          ...outsidePackages('dependencies'),
          ...outsidePackages('devDependencies'),
        }),
        '@arethetypeswrong/cli',
        'publint',
      ],
    },
    ...Object.fromEntries(libraries),
    'packages/cli': { entry: ['src/*/index.ts', tests] },
    'packages/bench': { entry: ['src/jobs/*.ts', 'src/harness/node-process.ts'] },
    docs: {
      entry: [
        '{examples,pictures,starter}/*.ts',
        'playgrounds/*/{CharacterEditor,ShapeWorkshop,MapExplorer}.vue',
      ],
      // Only the samples in Markdown import these.
      ignoreDependencies: ['phaser', 'three', '@types/three'],
    },
    test: {
      entry: [
        tests,
        'fuzz/targets/*.ts',
        'purity/calls/*.ts',
        'install/consumer/*',
        'tools/pixi/globals.ts',
      ],
      ignoreDependencies: ['phaser'],
    },
  },
} satisfies KnipConfig;
