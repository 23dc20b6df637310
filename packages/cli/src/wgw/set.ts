import { applyEdits } from '@x/wgw';
import { UsageError } from '../command/errors';
import { defineVerb } from '../command/verb';
import { say } from '../terminal/say';
import { editCharacters, PARTY_EDIT_OPTIONS } from './edit';

export default defineVerb({
  summary: 'Change fields of characters or a folder, and keep the counters in step',
  operands: ['FILE...', 'FIELD=VALUE...'],
  options: PARTY_EDIT_OPTIONS,
  examples: [
    'wgw set geralt.wgw will=3 dodge+=1',
    'wgw set geralt.wgw Siła=4 "Wiedza 1.nazwa=Potwory" Potwory=2 -o copy.wgw',
    'wgw set party/ "description+=Survived Brenna."',
  ],
  async run(operands, options) {
    // The first operand is a file even if its name has an = in it.
    const first = operands.findIndex((operand, index) => index > 0 && operand.includes('='));
    if (first < 0) throw new UsageError(say`${'FIELD=VALUE'} is missing`);
    return editCharacters(operands.slice(0, first), options, ({ character, settings, record }) => ({
      character: applyEdits(character, operands.slice(first), settings),
      record,
    }));
  },
});
