import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const tool = (name) => resolve('node_modules/.bin', name);

// What `npm run` leaves in the environment would tie the installs to this checkout.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|NODE_PATH)|_prefix$/.test(name),
  ),
);

/** A user's project outside the checkout, which imports the libraries from `scope`. */
export function createProject(scope = '@x/') {
  const folder = mkdtempSync(join(tmpdir(), 'consumer-'));
  const write = (name, content) => writeFileSync(join(folder, name), content);
  cpSync('test/install/consumer', folder, { recursive: true });
  for (const name of ['herbalist.wgw', 'RESS.HQR']) {
    cpSync(join('docs/examples', name), join(folder, name));
  }
  write('package.json', JSON.stringify({ name: 'consumer', private: true, type: 'module' }));
  write(
    'main-jobs.ts',
    readFileSync(join(folder, 'main-jobs.ts'), 'utf8').replaceAll('@x/', scope),
  );

  async function run(program, ...args) {
    try {
      return (await promisify(execFile)(program, args, { cwd: folder, env })).stdout;
    } catch (error) {
      throw new Error(`${error.message}${error.stdout ?? ''}`);
    }
  }
  return {
    folder,
    write,
    run,
    /** Type-checks the jobs and our declarations, with neither Node's nor the DOM's types. */
    compile: (module, resolution) =>
      run(
        tool('tsc'),
        ...`main-jobs.ts --strict --lib es2023 --module ${module}`.split(' '),
        ...['--moduleResolution', resolution],
      ),
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** Packs every published package into the project, and returns the tarballs' names. */
export async function packInto(project) {
  const args = ['pack', '--recursive', '--pack-destination', project.folder];
  await promisify(execFile)(tool('pnpm'), [
    '--filter',
    './packages/*',
    '--filter',
    '!@x/bench',
    ...args,
  ]);
  return readdirSync(project.folder).filter((name) => name.endsWith('.tgz'));
}
