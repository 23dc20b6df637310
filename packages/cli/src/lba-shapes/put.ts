import { isDeepStrictEqual } from 'node:util';
import { entryType } from '@x/lba-shapes/catalog';
import { encodeHqr, type HqrEntry, setEntry } from '@x/lba-shapes/hqr';
import { imageFromPng } from '@x/lba-shapes/png';
import { withFile } from '../command/errors';
import { choice, number } from '../command/options';
import { defineVerb } from '../command/verb';
import { EDIT_OPTIONS, editFiles } from '../files/edit';
import { readInput } from '../files/input';
import { reportWritten } from '../files/output';
import { warn } from '../terminal/problems';
import { describeChange, findChanges } from './changes';
import { anyDataOption, checkData } from './formats';
import { imagePalette, imagePaletteOption, refusePalette } from './images';
import { MAX_BYTES, readArchive, slotNumber } from './read';
import { isVoiceFile, recordsOf, unpacked } from './records';

export default defineVerb({
  summary: 'Put a file into one slot of any archive. One past the last slot adds a slot',
  operands: ['FILE', 'SLOT', 'DATA'],
  options: {
    ...EDIT_OPTIONS,
    hidden: number('N', "This one of the slot's hidden entries, counted from 0"),
    method: choice([0, 1, 2], "The compression (default: the old entry's, or 1)"),
    palette: imagePaletteOption,
    'any-data': anyDataOption,
  },
  examples: [
    'lba-shapes put RESS.HQR 0 main.pal',
    'lba-shapes put RESS.HQR 6 textures.png',
    'lba-shapes put EN_000.VOX 12 line.wav',
  ],
  async run([file, which, dataFile], options) {
    const { hidden, method, palette, 'any-data': isAnyData, output = file } = options;
    const slot = slotNumber(which);
    const voice = isVoiceFile(file) || isVoiceFile(output) || undefined;
    const { edits, written } = await editFiles([file], options, () => {
      const hqr = readArchive(file);
      const old = hqr.entries[slot];
      const record = recordsOf(old)[(hidden ?? -1) + 1];
      const replaced = (record && unpacked(record)) ?? undefined;
      const data = readInput(dataFile, MAX_BYTES, (bytes) => {
        const takesImage = !replaced || entryType(replaced) === 'image';
        if (!isAnyData && takesImage && entryType(bytes) === 'png') {
          const colors = withFile(file, () => imagePalette(file, hqr, slot, palette));
          const { pixels, approximated } = imageFromPng(bytes, colors, { replaced });
          if (approximated > 0)
            warn(`${dataFile}: ${approximated} of its pixels got the palette's nearest colour`);
          return pixels;
        }
        refusePalette(palette);
        if (!isAnyData) checkData(dataFile, bytes, replaced);
        return bytes;
      });
      const edited = withFile(dataFile, () => setEntry(hqr, slot, data, { hidden, method, voice }));
      const isChanged = !isDeepStrictEqual(contentOf(old), contentOf(edited.entries[slot]));
      return {
        isChanged,
        told: isChanged
          ? findChanges(hqr, edited.entries).map(describeChange)
          : [`Slot ${slot}: the same as before`],
        content: withFile(file, () => encodeHqr(isChanged ? edited : hqr)),
      };
    });
    const [{ isChanged, told }] = edits;
    const { data, lines } = reportWritten(written);
    return { data: { slot, isChanged, ...data }, lines: [...told, ...lines] };
  },
});

function contentOf(entry?: HqrEntry | null): unknown[] {
  return recordsOf(entry).map((record) => [record.method, unpacked(record)]);
}
