import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { derivedFields } from '../../scripts/root-package';
import { readManifest } from '../../scripts/workspace';
import { createProject, packInto, tool } from './project';

const gitUrl = `git+${pathToFileURL('.').href.replace(/\/$/, '')}`;
const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();

const PIXI = `pixi.js@${readManifest('packages/iso-map-pixi').peerDependencies['pixi.js']}`;

const routes = [
  {
    name: 'tarballs, with npm',
    install: async (project) => project.run('npm', 'install', ...(await packInto(project))),
  },
  {
    name: 'tarballs, with pnpm',
    async install(project) {
      const tarballs = await packInto(project);
      await project.run(tool('pnpm'), 'add', PIXI, ...tarballs.map((name) => `./${name}`));
    },
  },
  {
    name: 'a git URL, with npm',
    scope: '@x/all/',
    install: (project) => project.run('npm', 'install', `${gitUrl}#${commit}`, PIXI),
  },
  {
    name: 'a git URL, with pnpm',
    scope: '@x/all/',
    install(project) {
      const url = `${gitUrl}#${commit}`;
      return project.run(tool('pnpm'), 'add', url, PIXI, `--allow-build=@x/all@${url}`);
    },
  },
];

test('the root manifest follows the packages (npm run sync rewrites it)', () => {
  const derived = derivedFields();
  const manifest = readManifest('.');
  expect(manifest).toEqual({ ...manifest, ...derived });
});

describe.each(routes)('installed from $name', ({ install, scope = '@x/' }) => {
  const project = createProject(scope);
  const command = (name, ...args) =>
    project.run(join(project.folder, 'node_modules/.bin', name), ...args);
  beforeAll(() => install(project));
  afterAll(project.remove);

  test('the main jobs type-check, and run alike by import and by require', async () => {
    await project.compile('esnext', 'bundler');
    await project.compile('nodenext', 'nodenext');
    const hashes = await project.run('node', 'script.js');
    expect(Object.keys(JSON.parse(hashes))).toHaveLength(10);
    expect(await project.run('node', 'script.cjs')).toBe(hashes);
  });

  test('every entry point loads by require', async () => {
    const specifiers = Object.keys(derivedFields().exports)
      .filter((subpath) => subpath !== './package.json')
      .map((subpath) => scope + subpath.slice(2));
    // PixiJS reads `navigator` as it loads, and Node has had that only since version 21.
    const code = `globalThis.navigator ??= { userAgent: '' }; ${JSON.stringify(specifiers)}.filter((it) => !Object.keys(require(it)).length)`;
    expect(await project.run('node', '--input-type=commonjs', '-p', code)).toBe('[]\n');
  });

  test('the PixiJS layer type-checks and bundles', async () => {
    project.write(
      'layer.ts',
      `import { createMap } from '${scope}iso-map';
      import { createMapLayer } from '${scope}iso-map-pixi';
      import { Container } from 'pixi.js';
      new Container().addChild(createMapLayer({ map: createMap({ width: 9, height: 9 }) }));`,
    );
    const settings = '--strict --noEmit --skipLibCheck --module esnext --moduleResolution bundler';
    await project.run(tool('tsc'), 'layer.ts', ...settings.split(' '));
    await project.run(tool('esbuild'), 'layer.ts', '--bundle', '--outfile=layer.js');
    expect(readFileSync(join(project.folder, 'layer.js'), 'utf8')).toContain('iso-map-ground');
  });

  if (scope === '@x/') {
    test.each(['core', 'wgw', 'lba-shapes', 'iso-map', 'iso-map-pixi', 'cli'])(
      '%s has source maps, and the pages that its README links',
      (name) => {
        const folder = join(project.folder, 'node_modules/@x', name);
        const readme = readFileSync(join(folder, 'README.md'), 'utf8');
        const links = [...readme.matchAll(/\]\(([^):#]+)[)#]/g)].map(([, link]) => link);
        expect(
          links.filter((link) => link.startsWith('..') || !existsSync(join(folder, link))),
        ).toEqual([]);
        expect(readdirSync(join(folder, 'dist')).join()).toContain('.js.map');
      },
    );
  }

  test('the three commands work', async () => {
    await command('wgw', 'convert', 'herbalist.wgw', '-o', 'herbalist.html');
    expect(readFileSync(join(project.folder, 'herbalist.html'), 'utf8')).toContain('<html');
    expect(await command('wgw', '--version')).toContain(readManifest('packages/cli').version);
    expect(await command('lba-shapes', 'list', 'RESS.HQR')).toContain('skull');
    await command('iso-map', 'generate', '--seed', '1', '-o', 'a.isomap');
    await command('iso-map', 'render', 'a.isomap', '-o', 'a.png');
    expect(existsSync(join(project.folder, 'a.png'))).toBe(true);
  });
});
