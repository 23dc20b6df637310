import { defaultRules } from '@x/wgw';
import { force, outputOption } from '../command/options';
import { defineVerb } from '../command/verb';
import { reportWritten } from '../files/output';
import { openDesk } from './desk';
import { language, rules } from './options';

export default defineVerb({
  summary: "Print the campaign's or the default rules as JSON, to edit and then give to --rules",
  operands: [],
  options: { output: outputOption('OUT', 'The file to write'), rules, language, force },
  examples: ['wgw rules -o house.json', 'wgw rules --rules house.json'],
  async run(_, options) {
    const desk = await openDesk(options);
    const { language: _language, ...own } = await desk.settingsFor('-');
    const data = { ...defaultRules, ...own };
    const json = JSON.stringify(data, null, 2);
    if (!options.output) return { data, lines: json.split('\n') };
    const output = { file: options.output, content: `${json}\n`, keeps: options.rules };
    return reportWritten(await desk.write([output], options));
  },
});
