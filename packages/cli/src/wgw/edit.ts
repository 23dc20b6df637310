import { computeSurplus, diffCharacters, isPlayed } from '@x/wgw';
import { UsageError } from '../command/errors';
import type { Report } from '../command/verb';
import { EDIT_OPTIONS, editFiles } from '../files/edit';
import { extensionOf } from '../files/input';
import { reportWritten } from '../files/output';
import { section } from '../terminal/print';
import { type Opened, openDesk } from './desk';
import { type Standing, warnOfFindings } from './findings';
import { listCharacters } from './folder';
import { RULE_OPTIONS, type RuleValues } from './options';
import { encodeCharacter, FORMATS, isSheet } from './write';

export const PARTY_EDIT_OPTIONS = { ...EDIT_OPTIONS, ...RULE_OPTIONS };

/** Makes one change to each of the files, and to each character in the folders: to all, or none. */
export async function editCharacters(
  paths: readonly string[],
  options: RuleValues & { readonly output?: string; readonly force: boolean },
  change: (opened: Opened, file: string) => Standing,
): Promise<Report> {
  const { output } = options;
  const desk = await openDesk(options);
  const files = await listCharacters(desk, paths);
  const isParty = files.length > 1 || files[0] !== paths[0];
  const edit = async (file: string) => {
    const before = await desk.open(file);
    const { settings } = before;
    const changed = naming(file, () => change(before, file));
    const { character } = changed;
    // A template that becomes somebody was given what its counters held.
    const isBorn = !changed.record && !isPlayed(before.character) && isPlayed(character);
    const start = isBorn ? { given: computeSurplus(before.character, settings) } : changed.record;
    const format = FORMATS.find((it) => output && it === extensionOf(output)) ?? before.format;
    const record = isSheet(format)
      ? before.record && start
      : await desk.remember(output ?? file, character, start);
    const changes = diffCharacters(before.character, character, { language: settings.language });
    const content = await encodeCharacter(file, { character, record }, format, settings);
    return {
      before,
      after: { character, record },
      changes,
      content,
      isChanged: changes.length > 0,
    };
  };
  const { edits, written } = await editFiles(files, options, edit, desk.write);
  for (const { file, before, after } of edits) warnOfFindings(file, after, before.settings, before);

  const { data, lines } = reportWritten(written);
  const changes = edits.flatMap(({ file, changes }) => changes.map((it) => ({ file, ...it })));
  const told = edits.flatMap(({ file, changes }) => {
    const messages = changes.map(({ message }) => message);
    return isParty ? section(file, messages).slice(1) : messages;
  });
  return { data: { changes, ...data }, lines: [...told, ...lines] };
}

/** An edit may suit one of a party and not another, so its refusal says whom. */
function naming(file: string, change: () => Standing): Standing {
  try {
    return change();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`${file}: ${error.message}`) : error;
  }
}
