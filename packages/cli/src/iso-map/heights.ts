import { exportHeights } from '@x/iso-map/tiled';
import { force, outputOption, refuse, required } from '../command/options';
import { defineVerb } from '../command/verb';
import { extensionOf } from '../files/input';
import { reportWritten, writeOutputs } from '../files/output';
import { checkOutputs } from '../files/plan';
import { HEIGHT_RANGE } from './height-range';
import { readMap } from './read';
import { TILED_OPTIONS } from './tiled-options';

export default defineVerb({
  summary: "Write a map's heights as a grey PNG, which convert --heights takes back",
  operands: ['FILE'],
  options: {
    output: required(outputOption('OUT.png', 'The file to write')),
    range: HEIGHT_RANGE,
    ...TILED_OPTIONS,
    force,
  },
  examples: ['iso-map heights world.isomap -o heights.png --range -1:12'],
  async run([file], options) {
    const { output, range } = options;
    if (!['png', ''].includes(extensionOf(output))) refuse('-o', 'a .png file', output);
    checkOutputs([{ file: output }], options);
    const { png, low, high } = exportHeights(await readMap(file, options), range);
    const { data, lines } = reportWritten(
      await writeOutputs([{ file: output, content: png }], options),
    );
    return {
      data: { ...data, low, high },
      lines: [...lines, `Black is ${low}, and white is ${high}`],
    };
  },
});
