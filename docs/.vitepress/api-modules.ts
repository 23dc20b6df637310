import { fileURLToPath } from 'node:url';
import { type EntryPoint, entryPoints, LIBRARIES } from '../../scripts/workspace';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));

/** Every entry point, named as it is imported. */
export const apiModules: readonly EntryPoint[] = LIBRARIES.flatMap((library) =>
  entryPoints(`${packages}/${library}`)
    .filter(({ name }) => name !== 'internal')
    .map(({ name, source }) => ({
      name: name === 'index' ? `@x/${library}` : `@x/${library}/${name}`,
      source,
    })),
);

const LIBRARY_SUBJECTS = {
  Maps: '@x/iso-map',
  Characters: '@x/wgw',
  Shapes: '@x/lba-shapes',
  'Shared by all': '@x/core',
};

/** The names of the entry points, under the subject of their library. */
export const apiSections = Object.entries(LIBRARY_SUBJECTS).map(([subject, prefix]) => ({
  subject,
  names: apiModules
    .map(({ name }) => name)
    .filter((name) => name.startsWith(prefix))
    .sort(),
}));
