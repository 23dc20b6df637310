import { applyEdits, computeSurplus, recalculate, toTemplate } from '@x/wgw';
import { choice } from '../command/options';
import { defineVerb } from '../command/verb';
import { openDesk } from './desk';
import { START_OPTIONS, writeNew } from './start';

export default defineVerb({
  summary: 'Make a template from a character',
  operands: ['FILE', '[FIELD=VALUE...]'],
  options: {
    levels: choice(['keep', 'reset'], 'Make the levels minimums, or drop them (default: keep)'),
    ...START_OPTIONS,
  },
  examples: [
    'wgw template geralt.wgw -o witcher.wgw',
    'wgw template geralt.wgw -o hunter.wgw race= description=',
  ],
  async run([file, ...edits], options) {
    const desk = await openDesk(options);
    const { character, settings } = await desk.open(file);
    const edited = applyEdits(character, edits, settings);
    const bare = toTemplate(edited, { ...settings, levels: options.levels });
    // Of the points beyond the rules', only those that were typed just now are kept.
    const own = { given: computeSurplus(character, settings) };
    const given = computeSurplus(edited, { ...settings, record: own });
    const template = { ...recalculate(bare, { ...settings, record: { given } }) };
    // A template has no name, unless one was asked for.
    if (edited.name !== character.name) template.name = edited.name;
    return writeNew(desk, { character: template }, options);
  },
});
