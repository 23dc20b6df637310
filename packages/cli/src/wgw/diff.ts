import { diffCharacters } from '@x/wgw';
import { defineVerb } from '../command/verb';
import { openDesk } from './desk';
import { READ_OPTIONS } from './options';
import { readCharacter } from './read';

export default defineVerb({
  summary: 'List what differs between two characters',
  operands: ['A', 'B'],
  options: READ_OPTIONS,
  examples: ['wgw diff geralt.wgw.bak geralt.wgw'],
  async run([a, b], options) {
    const desk = await openDesk(options);
    // The newer file is the likelier to be in the campaign.
    const { language } = await desk.settingsFor(b);
    const before = await readCharacter(a, options.encoding);
    const after = await readCharacter(b, options.encoding);
    const changes = diffCharacters(before.character, after.character, { language });
    return { data: changes, lines: changes.map(({ message }) => message) };
  },
});
