import { applyEdits } from '@x/wgw';
import { defineVerb } from '../command/verb';
import { openDesk } from './desk';
import { readTemplates, START_OPTIONS, template, writeNew } from './start';

export default defineVerb({
  summary: 'Start a character or a template, blank or from a race and a profession',
  operands: ['[FIELD=VALUE...]'],
  options: { template, ...START_OPTIONS },
  examples: [
    'wgw new -o elf.wgw race=Elf agility.min=3 strength.max=4',
    'wgw new --template elf.wgw --template mage.wgw -o ida.wgw name=Ida will+=1',
  ],
  async run(edits, options) {
    const desk = await openDesk(options);
    const settings = await desk.settingsFor(options.output);
    const { character, record } = await readTemplates(desk, options.template, settings);
    return writeNew(desk, { character: applyEdits(character, edits, settings), record }, options);
  },
});
