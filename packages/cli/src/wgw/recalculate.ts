import { recalculate } from '@x/wgw';
import { defineVerb } from '../command/verb';
import { editCharacters, PARTY_EDIT_OPTIONS } from './edit';

export default defineVerb({
  summary: 'Overwrite the counters with what the rules give, and what a campaign has on record',
  operands: ['FILE...'],
  options: PARTY_EDIT_OPTIONS,
  examples: ['wgw recalculate party/'],
  run: (paths, options) =>
    editCharacters(paths, options, ({ character, settings, record }) => ({
      character: recalculate(character, { ...settings, record }),
      record,
    })),
});
