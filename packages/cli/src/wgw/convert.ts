import { extname, join, relative } from 'node:path';
import { VERSIONS } from '@x/wgw';
import { UsageError } from '../command/errors';
import { choice, flag, force, outputOption, required } from '../command/options';
import { defineVerb } from '../command/verb';
import type { Content } from '../files/atomic';
import { isFolder } from '../files/folder';
import { outputFormat, reportWritten } from '../files/output';
import { checkOutputs } from '../files/plan';
import type { Output, Written } from '../files/transaction';
import { goOnPastBadFile, warn } from '../terminal/problems';
import { progress } from '../terminal/progress';
import { say } from '../terminal/say';
import { type Desk, openDesk } from './desk';
import { listFolder } from './folder';
import { RULE_OPTIONS } from './options';
import { encodeCharacter, FORMATS, type Format, isSheet } from './write';

export default defineVerb({
  summary: 'Convert a character, or a folder of them, to another format or to a sheet',
  operands: ['FILE'],
  options: {
    output: required(outputOption('OUT', 'The file to write, or the folder for a folder')),
    to: choice(FORMATS, "The format (default: OUT's extension)"),
    'target-version': choice(VERSIONS, "The version of a .wgw file (default: the character's own)"),
    'allow-loss': flag('Drop what the target version cannot hold'),
    ...RULE_OPTIONS,
    force,
  },
  examples: [
    'wgw convert geralt.wgw -o geralt.html --language pl',
    'wgw convert geralt.wgw -o old.wgw --target-version 1.3 --allow-loss',
    'wgw convert party/ -o sheets/ --to html',
    'wgw convert geralt.wgw -o - --to bbcode',
  ],
  async run([input], options) {
    const { output, to, 'target-version': version, 'allow-loss': allowLoss } = options;
    const isBatch = isFolder(input);
    if (isBatch && (!to || output === '-')) {
      throw new UsageError(say`a folder needs -o FOLDER and --to ${FORMATS.join('|')}`);
    }
    const format = outputFormat(FORMATS, output, to);
    if (version && format !== 'wgw') throw new UsageError(say`--target-version is for .wgw output`);
    if (allowLoss && !version) warn(say`--allow-loss does nothing without --target-version`);
    const desk = await openDesk(options);

    const convert = async (file: string, target: string): Promise<Content> => {
      const opened = await desk.open(file);
      const content = await encodeCharacter(file, opened, format, opened.settings, {
        version,
        allowLoss,
      });
      if (!isSheet(format)) await desk.remember(target, opened.character, opened.record);
      return content;
    };
    if (isBatch) return reportWritten(await convertFolder(desk, input, options, format, convert));
    const content = await convert(input, output);
    const keeps = isSheet(format) ? undefined : input;
    return reportWritten(await desk.write([{ file: output, content, keeps }], options));
  },
});

async function convertFolder(
  desk: Desk,
  folder: string,
  { output, force }: { readonly output: string; readonly force: boolean },
  format: Format,
  convert: (file: string, target: string) => Promise<Content>,
): Promise<Written[]> {
  const sources = await listFolder(desk, folder, format === 'json' ? ['wgw'] : undefined);
  const plans = sources.map((source) => {
    const stem = relative(folder, source).slice(0, -extname(source).length);
    return { source, keeps: source, file: join(output, `${stem}.${format}`) };
  });
  checkOutputs(plans, { force, folder: output });
  const outputs: Output[] = [];
  for (const [index, plan] of plans.entries()) {
    progress(say`Converting ${index + 1} of ${plans.length}`);
    await goOnPastBadFile(async () =>
      outputs.push({ ...plan, content: await convert(plan.source, plan.file) }),
    );
  }
  return desk.write(outputs, { force, folder: output });
}
