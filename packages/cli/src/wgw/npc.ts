import { join, parse } from 'node:path';
import { applyEdits, computeSurplus, generateNpc } from '@x/wgw';
import { UsageError } from '../command/errors';
import { outputOption, refuse, required, text, valued } from '../command/options';
import { defineVerb } from '../command/verb';
import { reportWritten } from '../files/output';
import type { Output } from '../files/transaction';
import { progress } from '../terminal/progress';
import { say } from '../terminal/say';
import { openDesk } from './desk';
import type { Standing } from './findings';
import { newOutput, readTemplates, START_OPTIONS, template, writeNew } from './start';

const MAX_COUNT = 1000;

export default defineVerb({
  summary: 'Roll non-player characters from a race and a profession',
  operands: ['[FIELD=VALUE...]'],
  options: {
    template,
    seed: text('SEED', 'Any number or text; the same one gives the same NPCs (default: random)'),
    count: valued('N', `How many to write into the folder OUT, up to ${MAX_COUNT}`, parseCount),
    ...START_OPTIONS,
    output: required(outputOption('OUT', 'The file to write, or the folder with --count')),
  },
  examples: [
    'wgw npc --template human.wgw --template guard.wgw --count 20 --seed gate -o npcs/',
    'wgw npc --template elf.wgw -o scout.wgw name=Scout shooting=2',
  ],
  async run(edits, options) {
    const { count, output, to = 'wgw', force } = options;
    const seed = options.seed ?? `${Math.floor(Math.random() * 1e6)}`;
    const desk = await openDesk(options);
    const settings = await desk.settingsFor(count ? join(output, 'npc') : output);
    const { character } = await readTemplates(desk, options.template, settings);
    const edited = applyEdits(character, edits, settings);
    const name = edited.name || edited.profession || edited.race || 'NPC';
    const start = { ...edited, name: '' };
    const record = { given: computeSurplus(start, settings) };
    const roll = (seed: string, name: string): Standing => ({
      character: { ...generateNpc(start, { ...settings, seed }), name },
      record,
    });

    async function writeMany(count: number): ReturnType<typeof writeNew> {
      if (output === '-') throw new UsageError(say`--count needs -o FOLDER`);
      const stem = options.template.map((file) => parse(file).name).join('-') || 'npc';
      const outputs: Output[] = [];
      for (let number = 1; number <= count; number++) {
        progress(say`Rolling ${number} of ${count}`);
        const npc = roll(`${seed} ${number}`, `${name} ${number}`);
        const file = join(output, `${stem}-${`${number}`.padStart(`${count}`.length, '0')}.${to}`);
        outputs.push(await newOutput(desk, npc, file, to));
      }
      return reportWritten(await desk.write(outputs, { force, folder: output }));
    }

    const { data, lines } = count
      ? await writeMany(count)
      : await writeNew(desk, roll(seed, name), options);
    return { data: { seed, ...data }, lines: [...lines, say`Seed: ${seed}`] };
  },
});

function parseCount(text: string, name: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= MAX_COUNT ? count : refuse(name, say`from 1 to ${MAX_COUNT}`, text);
}
