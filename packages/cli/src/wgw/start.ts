import {
  type Character,
  combineTemplates,
  computeSurplus,
  createCharacter,
  fieldName,
  fromTemplate,
  isPlayed,
  isTemplate,
  type PointsRecord,
  type RuleOptions,
  recalculate,
  recordAward,
} from '@x/wgw';
import { choice, force, outputOption, repeatable, required, text } from '../command/options';
import type { Report } from '../command/verb';
import { outputFormat, reportWritten } from '../files/output';
import type { Output } from '../files/transaction';
import { warn } from '../terminal/problems';
import { say } from '../terminal/say';
import type { Desk } from './desk';
import { type Standing, warnOfFindings } from './findings';
import { RULE_OPTIONS } from './options';
import { encodeCharacter, FORMATS, type Format, isSheet } from './write';

/** Of the verbs that make a new file. */
export const START_OPTIONS = {
  output: required(outputOption('OUT', 'The file to write')),
  to: choice(FORMATS, "The format (default: OUT's extension, or wgw for -)"),
  ...RULE_OPTIONS,
  force,
};

export const template = repeatable(
  text('FILE', 'A race or a profession to start from, race first'),
);

/** The templates as one nameless character, or a blank one, with what their authors gave it. */
export async function readTemplates(
  desk: Desk,
  files: readonly string[],
  settings: RuleOptions,
): Promise<Standing> {
  const templates: Character[] = [];
  for (const file of files) {
    const { character, record } = await desk.open(file);
    const isSomebody = record !== undefined || isPlayed(character);
    if (!isTemplate(character)) {
      warn(say`${file} is not a template, so its levels are kept. To drop them, see wgw template`);
    }
    if (isSomebody && Object.values(computeSurplus(character, settings)).some(Boolean)) {
      warn(say`${file} is a played character, so its counters are not passed on`);
    }
    templates.push(isSomebody ? recalculate(character, settings) : character);
  }
  if (templates.length === 0) return { character: createCharacter(settings), record: {} };
  const combined = templates.reduce((race, it) => combineTemplates(race, it, settings));
  for (const [index, it] of templates.entries()) {
    for (const key of ['race', 'profession'] as const) {
      if (!it[key].trim() || it[key] === combined[key]) continue;
      const name = fieldName(key, { language: settings.language });
      warn(say`${files[index]}: ${name} "${it[key]}" gives way to "${combined[key]}"`);
    }
  }
  // One played character among them makes the whole count as played, which would drop the others' gifts.
  const given = templates.reduce<PointsRecord>(
    (sum, it) => recordAward(sum, computeSurplus(it, settings)),
    {},
  ).earned;
  const start = fromTemplate(combined, { ...settings, levels: 'keep' });
  return { character: recalculate(start, { ...settings, record: { given } }), record: { given } };
}

/** Readies a new character or template for writing, and warns of its findings. */
export async function newOutput(
  desk: Desk,
  { character, record }: Standing,
  file: string,
  format: Format,
): Promise<Output> {
  const settings = await desk.settingsFor(file);
  const own = isPlayed(character) ? record : undefined;
  const standing = {
    character,
    record: isSheet(format) ? undefined : await desk.remember(file, character, own),
  };
  const content = await encodeCharacter(file, standing, format, settings);
  warnOfFindings(file, standing, settings);
  return { file, content };
}

export async function writeNew(
  desk: Desk,
  standing: Standing,
  { output, to, force }: { readonly output: string; readonly to?: Format; readonly force: boolean },
): Promise<Report & { data: object }> {
  const format = outputFormat(FORMATS, output, to ?? (output === '-' ? 'wgw' : undefined));
  return reportWritten(
    await desk.write([await newOutput(desk, standing, output, format)], { force }),
  );
}
