import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { derivedFields } from '../../scripts/root-package';
import { readManifest } from '../../scripts/workspace';
import { createProject, packInto, tool } from './project';

const gitUrl = `git+${pathToFileURL('.').href.replace(/\/$/, '')}`;
const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();

const routes = [
  {
    name: 'tarballs, with npm',
    install: async (project) => project.run('npm', 'install', ...(await packInto(project))),
  },
  {
    name: 'tarballs, with pnpm',
    async install(project) {
      const tarballs = await packInto(project);
      const overrides = tarballs.map(
        (name) => `  '@x/${name.replace(/^x-|-[\d.]+\.tgz$/g, '')}': file:${name}\n`,
      );
      project.write('pnpm-workspace.yaml', `overrides:\n${overrides.join('')}`);
      await project.run(tool('pnpm'), 'add', ...tarballs.map((name) => `./${name}`));
    },
  },
  {
    name: 'a git URL, with npm',
    scope: '@x/all/',
    install: (project) => project.run('npm', 'install', `${gitUrl}#${commit}`),
  },
  {
    name: 'a git URL, with pnpm',
    scope: '@x/all/',
    install(project) {
      const url = `${gitUrl}#${commit}`;
      return project.run(tool('pnpm'), 'add', url, `--allow-build=@x/all@${url}`);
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
    expect(Object.keys(JSON.parse(hashes))).toHaveLength(9);
    expect(await project.run('node', 'script.cjs')).toBe(hashes);
  });

  test('every entry point loads by require', async () => {
    const specifiers = Object.keys(derivedFields().exports)
      .filter((subpath) => subpath !== './package.json')
      .map((subpath) => scope + subpath.slice(2));
    const code = `${JSON.stringify(specifiers)}.filter((it) => !Object.keys(require(it)).length)`;
    expect(await project.run('node', '--input-type=commonjs', '-p', code)).toBe('[]\n');
  });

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
