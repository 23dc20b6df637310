import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const script = (command) => here(`../dist/${command}.js`);
export const example = (name) => fs.readFileSync(here(`../../../docs/examples/${name}`));

/** A temporary folder with these files, in which to run the built commands. */
export function sandbox(files = {}) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'commands-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** `line` is split at spaces unless it is an array. `wrap` changes the whole command line. */
  function run(line, { input, wrap = (argv) => argv, env } = {}) {
    const [command, ...args] = Array.isArray(line) ? line : line.split(' ');
    const [program, ...rest] = wrap([process.execPath, script(command), ...args]);
    const { status, signal, stdout, stderr } = spawnSync(program, rest, {
      cwd: folder,
      input,
      env: env ?? { ...process.env, LC_ALL: 'C' },
    });
    // A busy machine can make any run long enough to show progress.
    const err = `${stderr}`.replace(/^.*…\n/gm, '');
    return { status, signal, bytes: stdout, out: `${stdout}`, err, fullErr: `${stderr}` };
  }

  return {
    path,
    /** Every file below the folder, with its content. */
    snapshot: () =>
      Object.fromEntries(
        fs
          .readdirSync(folder, { recursive: true })
          .filter((name) => name !== '.preload.cjs' && fs.lstatSync(path(name)).isFile())
          .map((name) => [name, fs.readFileSync(path(name), 'latin1')]),
      ),
    write,
    run,
    json: (line, options) => JSON.parse(run(`${line} --json`, options).out),
    read: (name) => fs.readFileSync(path(name)),
    list: (name = '.') => fs.readdirSync(path(name)).sort(),
  };
}

/** Runs some code in the command's process first, with `fs` in scope. */
export function preloading(box, code) {
  box.write('.preload.cjs', `const fs = require('node:fs');\n${code}`);
  return { wrap: ([node, ...rest]) => [node, '--require', './.preload.cjs', ...rest] };
}
