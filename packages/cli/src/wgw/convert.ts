import { extname, join, relative } from 'node:path';
import { VERSIONS } from '@x/wgw';
import { FileError, UsageError } from '../command/errors';
import { choice, flag, force, outputOption, required } from '../command/options';
import { defineVerb } from '../command/verb';
import { outputFormat, reportWritten, type Written, writeOutput } from '../files/output';
import { goOnPastBadFile } from '../terminal/problems';
import { progress } from '../terminal/progress';
import { isFolder, listFolder } from './folder';
import { READ_OPTIONS, readCharacter } from './read';
import { encodeCharacter, FORMATS, type Format } from './write';

export default defineVerb({
  summary: 'Convert a character, or a folder of them, to .wgw, .json, .html or .md',
  operands: ['FILE'],
  options: {
    output: required(outputOption('OUT', 'The file to write, or the folder for a folder')),
    to: choice(FORMATS, "The format (default: OUT's extension)"),
    'target-version': choice(VERSIONS, "The version of a .wgw file (default: the character's own)"),
    'allow-loss': flag('Drop what the target version cannot hold'),
    ...READ_OPTIONS,
    force,
  },
  examples: [
    'wgw convert geralt.wgw -o geralt.html --language pl',
    'wgw convert geralt.wgw -o old.wgw --target-version 1.3 --allow-loss',
    'wgw convert party/ -o sheets/ --to html',
    'wgw convert geralt.wgw -o - --to md',
  ],
  async run([input], options) {
    const { output, to, language, 'target-version': version, 'allow-loss': allowLoss } = options;
    const isBatch = isFolder(input);
    if (isBatch && (!to || output === '-')) {
      throw new UsageError(`a folder needs -o FOLDER and --to ${FORMATS.join('|')}`);
    }
    const format = outputFormat(FORMATS, output, to);
    if (version && format !== 'wgw') throw new UsageError('--target-version is for .wgw output');

    const convert = async (file: string, target: string): Promise<Written> => {
      const { character } = await readCharacter(file, options.encoding);
      const settings = { version, allowLoss, language };
      const content = await encodeCharacter(file, character, format, settings);
      return writeOutput(target, content, options.force);
    };
    if (!isBatch) return reportWritten([await convert(input, output)]);
    return reportWritten(await convertFolder(input, output, format, convert));
  },
});

async function convertFolder(
  folder: string,
  output: string,
  format: Format,
  convert: (file: string, target: string) => Promise<Written>,
): Promise<Written[]> {
  const files = await listFolder(folder, format === 'json' ? ['wgw'] : ['wgw', 'json']);
  const sources = new Map<string, string>();
  const written: Written[] = [];
  for (const [index, file] of files.entries()) {
    progress(`Converting ${index + 1} of ${files.length}`);
    const stem = relative(folder, file).slice(0, -extname(file).length);
    const target = join(output, `${stem}.${format}`);
    await goOnPastBadFile(async () => {
      const source = sources.get(target);
      if (source) throw new FileError(file, `${target} was just written from ${source}`);
      written.push(await convert(file, target));
      sources.set(target, file);
    });
  }
  return written;
}
