import { encodeHqr } from '@x/lba-shapes/hqr';
import { removeMod } from '@x/lba-shapes/mod';
import { withFile } from '../command/errors';
import { required, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { EDIT_OPTIONS, editFiles } from '../files/edit';
import { reportWritten } from '../files/output';
import { readMod, readTarget } from './mods';
import { readArchive } from './read';

export default defineVerb({
  summary: 'Take mods off an archive, and leave every other change in place',
  operands: ['ARCHIVE', 'MOD...'],
  options: {
    original: required(text('ORIGINAL', 'The archive as it was before the mods')),
    ...EDIT_OPTIONS,
  },
  examples: ['lba-shapes remove RESS.HQR my.lbamod --original RESS.HQR.bak'],
  async run([file, ...modFiles], options) {
    const { edits, written } = await editFiles([file], options, () => {
      const [before, original] = [readTarget(file), readArchive(options.original)];
      let hqr = before;
      // The last first, so that the list that was given to apply undoes it.
      const mods = modFiles.toReversed().map((modFile) => {
        const [mod, modded] = [readMod(modFile), hqr];
        const place = `${modFile} on ${file}, with ${options.original}`;
        hqr = withFile(place, () => removeMod(modded, mod, original));
        return { file: modFile, wasApplied: hqr !== modded };
      });
      return { mods, isChanged: hqr !== before, content: withFile(file, () => encodeHqr(hqr)) };
    });
    const [{ mods }] = edits;
    const { data, lines } = reportWritten(written);
    const told = mods.map(
      (mod) => `${mod.file} ${mod.wasApplied ? 'is taken off' : 'was not applied'}`,
    );
    return { data: { mods, ...data }, lines: [...told, ...lines] };
  },
});
