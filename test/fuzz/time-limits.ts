import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FormatError } from '@x/core';
import { loadTargets } from './fuzz';

// npm run bench:limits: times each refusal in a fresh process.
const targets = await loadTargets();
const [targetName, inputFile] = process.argv.slice(2);

function timeRefusal() {
  const input = readFileSync(inputFile);
  const start = performance.now();
  try {
    targets.find(({ name }) => name === targetName).read(input);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const ms = (performance.now() - start).toFixed(1);
    const peak = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
    return `${input.length.toLocaleString('en')} | \`${error.code}\` | ${ms} ms | ${peak} MB`;
  }
  throw new Error(`${targetName} accepted input past its limit`);
}

function printTable() {
  const folder = mkdtempSync(join(tmpdir(), 'limits-'));
  const file = join(folder, 'input');
  console.log('| Reader | Limit | Bytes | Code | Time | Peak memory |');
  for (const { name, pastLimits } of targets) {
    for (const [limit, make] of Object.entries(pastLimits)) {
      writeFileSync(file, make());
      const args = [...process.execArgv, process.argv[1], name, file];
      console.log(`| ${name} | ${limit} | ${execFileSync(process.execPath, args)} |`);
    }
  }
  rmSync(folder, { recursive: true });
}

if (targetName) process.stdout.write(timeRefusal());
else printTable();
