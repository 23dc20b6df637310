import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { readManifest } from './workspace';

// npm run new-game -- DIR
// Makes a Vite and TypeScript project of docs/starter, which needs this clone no longer.

const PACKAGES = ['core', 'iso-map', 'iso-map-pixi'];

function refuse(message: string): never {
  console.error(`new-game: ${message}`);
  process.exit(1);
}

const [given, ...more] = process.argv.slice(2);
if (!given || given.startsWith('-') || more.length)
  refuse('give one folder, as in: npm run new-game -- ../my-game');
// npm runs scripts in the clone's root, wherever it was called from.
const folder = resolve(process.env.INIT_CWD ?? '.', given);
if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length))
  refuse(`${folder} is in use. Give a new folder, or an empty one.`);

// Settings that npm made for this clone would lead the new project's npm back here.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|_prefix$/.test(name)),
);
function run(command: string, cwd = '.'): void {
  execSync(command, { cwd, env, stdio: 'inherit' });
}
const write = (name: string, json: object): void =>
  writeFileSync(join(folder, name), `${JSON.stringify(json, null, 2)}\n`);

const pnpm = `pnpm ${PACKAGES.map((name) => `--filter @x/${name}`).join(' ')}`;
run(`${pnpm} --silent build`);
run(`${pnpm} --silent pack --pack-destination out`);

cpSync('docs/starter', folder, { recursive: true });
const ours = PACKAGES.map((name) => {
  const tarball = `x-${name}-${readManifest(`packages/${name}`).version}.tgz`;
  cpSync(join('out', tarball), join(folder, 'vendor', tarball));
  return [`@x/${name}`, `file:vendor/${tarball}`];
});
const tried = { ...readManifest('.').devDependencies, ...readManifest('docs').devDependencies };
const versions = (...names: string[]): object =>
  Object.fromEntries(names.map((name) => [name, tried[name]]));
write('package.json', {
  name:
    basename(folder)
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .replace(/^-|-$/g, '') || 'game',
  private: true,
  type: 'module',
  scripts: { dev: 'vite', build: 'tsc && vite build --base ./', preview: 'vite preview' },
  dependencies: { ...Object.fromEntries(ours), ...versions('idb-keyval', 'pixi.js') },
  devDependencies: versions('typescript', 'vite'),
});
write('tsconfig.json', {
  compilerOptions: {
    target: 'ES2023',
    module: 'ESNext',
    moduleResolution: 'bundler',
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
  exclude: ['dist', 'node_modules'],
});
writeFileSync(join(folder, '.gitignore'), 'dist\nnode_modules\n');
run('npm install --no-audit --no-fund', folder);
console.log(`\nThe game is main.ts. To play it:\n\n  cd ${JSON.stringify(given)}\n  npm run dev`);
