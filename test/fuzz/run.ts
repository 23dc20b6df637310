import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fuzz, loadTargets } from './fuzz';

// npm run fuzz -- [NAME] [--cases EACH] [--seed N], on the built packages.
const { values, positionals } = parseArgs({
  options: { cases: { type: 'string', default: '150000' }, seed: { type: 'string', default: '2' } },
  allowPositionals: true,
});
const [filter = ''] = positionals;
const targets = (await loadTargets()).filter(({ name }) =>
  name.toLowerCase().includes(filter.toLowerCase()),
);
if (!targets.length) throw new Error(`No reader's name contains "${filter}"`);

const cases = Number(values.cases);
for (const target of targets) {
  const { valid, faults } = fuzz(target, { cases, seed: Number(values.seed) });
  console.log(`${target.name}: ${cases} cases, ${valid} valid, ${faults.length} kinds of fault`);
  for (const { index, input, error } of faults) {
    const file = `out/fuzz/${target.name.replace(/\W+/g, '-')}-${index}`;
    mkdirSync('out/fuzz', { recursive: true });
    writeFileSync(file, input);
    console.error(file, error.stack.slice(0, 1500));
    process.exitCode = 1;
  }
}
