import { encodeHqr, FormatError, type Hqr } from '@x/lba-shapes/hqr';
import { type AppliedMod, applyMod, describeMod, type Mod } from '@x/lba-shapes/mod';
import { withFile } from '../command/errors';
import { defineVerb } from '../command/verb';
import { EDIT_OPTIONS, editFiles } from '../files/edit';
import { reportWritten } from '../files/output';
import { warn } from '../terminal/problems';
import { describeDetails, readMod, readTarget } from './mods';

export default defineVerb({
  summary: 'Apply mod files to an archive: all of them, or none if one clashes',
  operands: ['ARCHIVE', 'MOD...'],
  options: EDIT_OPTIONS,
  examples: [
    'lba-shapes apply RESS.HQR my.lbamod',
    'lba-shapes apply RESS.HQR a.lbamod b.lbamod -o NEW.HQR',
  ],
  async run([file, ...modFiles], options) {
    const told: string[] = [];
    const { edits, written } = await editFiles([file], options, () => {
      const original = readTarget(file);
      let hqr = original;
      const mods = modFiles.map((modFile) => {
        const mod = readMod(modFile);
        const applied = withFile(`${modFile} on ${file}`, () => applyOrAdvise(hqr, mod, file));
        const { differences } = applied;
        if (differences.length > 0) {
          warn(
            `${file} differs from the base of ${modFile} in ${differences.join(', ')}, which the mod leaves alone`,
          );
        }
        const changes = applied.hqr === hqr ? [] : describeMod(mod);
        told.push(
          ...(changes.length > 0
            ? [...describeDetails(mod), ...changes]
            : [`${modFile} is applied already`]),
        );
        hqr = applied.hqr;
        const { name, author, description } = mod;
        return { file: modFile, name, author, description, changes, differences };
      });
      return { mods, isChanged: hqr !== original, content: withFile(file, () => encodeHqr(hqr)) };
    });
    const [{ mods }] = edits;
    const { data, lines } = reportWritten(written);
    return { data: { mods, ...data }, lines: [...told, ...lines] };
  },
});

function applyOrAdvise(hqr: Hqr, mod: Mod, file: string): AppliedMod {
  try {
    return applyMod(hqr, mod);
  } catch (error) {
    if (!(error instanceof FormatError && error.code === 'clash')) throw error;
    const remedy = `To take a mod off: lba-shapes remove ${file} MOD --original ORIGINAL`;
    throw new FormatError('clash', `${error.message}. ${remedy}`);
  }
}
