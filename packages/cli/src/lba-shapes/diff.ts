import { createMod, describeMod, encodeMod } from '@x/lba-shapes/mod';
import { FileError, UsageError, withFile } from '../command/errors';
import { force, outputOption, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { reportWritten, writeOutputs } from '../files/output';
import { readArchive } from './read';

export default defineVerb({
  summary: "List what differs between two archives, or save it as a mod without the game's data",
  operands: ['ORIGINAL', 'MODDED'],
  options: {
    output: outputOption('FILE', 'The mod file to write, such as my.lbamod'),
    name: text('TEXT', "The mod's name"),
    author: text('TEXT', 'Who made it'),
    description: text('TEXT', 'What it does'),
    force,
  },
  examples: [
    'lba-shapes diff RESS.HQR.bak RESS.HQR',
    "lba-shapes diff RESS.HQR.bak RESS.HQR -o my.lbamod --name 'Golden heart'",
  ],
  async run([original, modded], { output, force, name, author, description }) {
    if (!output && (name ?? author ?? description)) {
      throw new UsageError('--name, --author and --description are for a mod file: add -o');
    }
    const [from, to] = [original, modded].map(readArchive);
    const mod = withFile(`${original} or ${modded}`, () =>
      createMod(from, to, { name, author, description }),
    );
    const changes = describeMod(mod);
    const data = {
      changes,
      shapes: mod.shapes.map(({ index }) => index),
      slots: mod.entries.map(({ slot }) => slot),
    };
    if (!output) return { data, lines: changes.length > 0 ? changes : ['No differences'] };
    if (changes.length === 0)
      throw new FileError(modded, `is the same as ${original}, so there is no mod to write`);
    const content = withFile(modded, () => encodeMod(mod));
    const report = reportWritten(await writeOutputs([{ file: output, content }], { force }));
    return { data: { ...data, ...report.data }, lines: [...changes, ...report.lines] };
  },
});
