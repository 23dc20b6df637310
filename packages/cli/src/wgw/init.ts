import { join, relative } from 'node:path';
import { createCampaign } from '@x/wgw';
import { FileError, withFile } from '../command/errors';
import { flag, refuse } from '../command/options';
import { defineVerb } from '../command/verb';
import { realPath } from '../files/names';
import { reportWritten, writeOutputs } from '../files/output';
import { say } from '../terminal/say';
import { CAMPAIGN_FILE, campaignFile, campaignOutput, findRoot, openHome } from './campaign';
import { localeLanguage, speakIn } from './language';
import { language, readRules, rules } from './options';

export default defineVerb({
  summary: 'Start a campaign, whose file holds the rules, the language and the record of awards',
  operands: ['[FOLDER]'],
  options: {
    rules,
    language,
    force: flag("Change a campaign's rules or language, and keep its record", 'f'),
  },
  examples: [
    'wgw init',
    'wgw init --rules house.json --language pl',
    'wgw init --rules new.json -f',
  ],
  async run([folder = '.'], options) {
    if (folder === '-') refuse('FOLDER', say`a folder`, folder);
    const root = withFile(folder, () => realPath(folder));
    const found = withFile(folder, () => findRoot(join(root, CAMPAIGN_FILE)));
    const old = found ? (await openHome(found)).campaign : undefined;
    const chosen = options.language ?? old?.language ?? localeLanguage();
    await speakIn(chosen);
    if (found && found !== root) {
      // Its characters would be cut off from their record.
      throw new FileError(
        folder,
        say`is already part of the campaign in ${relative('.', found) || '.'}`,
      );
    }
    if (old && !options.force) {
      const problem = say`exists already. Add --force to change its rules or language`;
      throw new FileError(campaignFile(root), problem);
    }
    const chosenRules = (await readRules(options.rules)) ?? old?.rules;
    const campaign = {
      ...createCampaign({ ...chosenRules, language: chosen }),
      characters: old?.characters ?? [],
    };
    const output = { ...(await campaignOutput({ root, campaign })), isOwn: false };
    const { data, lines } = reportWritten(await writeOutputs([output], options));
    const next = old
      ? options.rules && say`To bring the counters into line with new rules, run wgw recalculate`
      : say`If characters here have earned points already, record them with wgw award --as-is`;
    return { data, lines: next ? [...lines, next] : lines };
  },
});
