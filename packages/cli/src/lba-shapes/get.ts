import { entryType } from '@x/lba-shapes/catalog';
import { readEntry, voiceToSample } from '@x/lba-shapes/hqr';
import { imageToPng } from '@x/lba-shapes/png';
import { FileError, withFile } from '../command/errors';
import { force, number, outputOption, required } from '../command/options';
import { defineVerb } from '../command/verb';
import { extensionOf } from '../files/input';
import { reportWritten, writeOutputs } from '../files/output';
import { checkName } from './formats';
import { imagePalette, imagePaletteOption, refusePalette } from './images';
import { readArchive, slotNumber } from './read';

export default defineVerb({
  summary: 'Save one entry of any archive',
  operands: ['FILE', 'SLOT'],
  options: {
    output: required(
      outputOption('OUT', 'The file to write: .png for an image, .wav or .voc for sound, or .bin'),
    ),
    hidden: number('N', "This one of the slot's hidden entries, counted from 0"),
    palette: imagePaletteOption,
    force,
  },
  examples: [
    'lba-shapes get RESS.HQR 0 -o main.pal',
    'lba-shapes get RESS.HQR 6 -o textures.png',
    'lba-shapes get EN_000.VOX 12 -o line.wav',
  ],
  async run([file, which], { output, hidden, palette, force }) {
    const [slot, hqr, extension] = [slotNumber(which), readArchive(file), extensionOf(output)];
    const content = withFile(file, () => {
      const data = readEntry(hqr, slot, { hidden });
      if (!data) throw new FileError(file, `slot ${slot} is blank`);
      if (extension === 'png' && entryType(data) === 'image') {
        return imageToPng(data, imagePalette(file, hqr, slot, palette));
      }
      refusePalette(palette);
      withFile(output, () => checkName(output, data));
      return ['wav', 'voc'].includes(extension) ? voiceToSample(data) : data;
    });
    return reportWritten(await writeOutputs([{ file: output, content }], { force }));
  },
});
