import { type EntryPoint, entryPoints, LIBRARIES, type Manifest, readManifest } from './workspace';

// The root package, @x/all, is the one thing that a git URL can install. All that it offers is
// derived here from the packages.

/** The libraries' entry points under their names in @x/all: `wgw`, `wgw/sheet` and so on. */
export function rootEntryPoints(): EntryPoint[] {
  return LIBRARIES.flatMap((library) =>
    entryPoints(`packages/${library}`).map(({ name, source }) => ({
      name: name === 'index' ? library : `${library}/${name}`,
      source,
    })),
  );
}

/** The JSON files that the libraries export, such as `wgw/schema.json`. */
function dataFiles(): string[] {
  return LIBRARIES.flatMap((library) =>
    Object.keys(readManifest(`packages/${library}`).exports)
      .filter((subpath) => subpath.endsWith('.json') && subpath !== './package.json')
      .map((subpath) => library + subpath.slice(1)),
  );
}

/** What the published packages list in one field, other than each other. */
export function outsidePackages(
  field: 'dependencies' | 'devDependencies' | 'peerDependencies',
): Record<string, string> {
  const listed = [...LIBRARIES, 'cli'].flatMap((name) =>
    Object.entries(readManifest(`packages/${name}`)[field] ?? {}),
  );
  return sorted(listed.filter(([name]) => !name.startsWith('@x/')));
}

function sorted(entries: [string, string][]): Record<string, string> {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The fields of the root manifest that follow from the packages. */
export function derivedFields(): Omit<Manifest, 'name'> & { files: string[] } {
  const cli = readManifest('packages/cli');
  // It is bundled, as npm would otherwise install its peer, PixiJS, for everyone.
  const { 'pixi-viewport': viewport, ...dependencies } = outsidePackages('dependencies');
  const peers = outsidePackages('peerDependencies');
  // npm installs only the root's dependencies before it builds, so those must hold all that is bundled.
  const forBuilding = {
    ...readManifest('.').devDependencies,
    ...outsidePackages('devDependencies'),
    'pixi-viewport': viewport,
  };
  return {
    version: cli.version,
    files: ['dist', ...dataFiles().map((file) => `packages/${file}`)],
    exports: Object.fromEntries([
      ...rootEntryPoints().map(({ name }) => [
        `./${name}`,
        { types: `./dist/lib/${name}.d.ts`, default: `./dist/lib/${name}.js` },
      ]),
      ...dataFiles().map((file) => [`./${file}`, `./packages/${file}`]),
      ['./package.json', './package.json'],
    ]),
    bin: Object.fromEntries(
      Object.entries(cli.bin ?? {}).map(([name, file]) => [
        name,
        file.replace('dist/', 'dist/bin/'),
      ]),
    ),
    dependencies,
    devDependencies: sorted(Object.entries(forBuilding).filter(([name]) => !dependencies[name])),
    // Only those who import @x/all/iso-map-pixi need PixiJS.
    peerDependencies: peers,
    peerDependenciesMeta: Object.fromEntries(
      Object.keys(peers).map((name) => [name, { optional: true }]),
    ),
  };
}
