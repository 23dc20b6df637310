import { applyEdits, computeSurplus, isPlayed, recordAward } from '@x/wgw';
import { FileError, UsageError } from '../command/errors';
import { flag, number } from '../command/options';
import { defineVerb } from '../command/verb';
import { say } from '../terminal/say';
import type { Opened } from './desk';
import { editCharacters, PARTY_EDIT_OPTIONS } from './edit';
import type { Standing } from './findings';

const COUNTERS: Readonly<Record<string, string>> = {
  skillPoints: 'skillPointsLeft',
  attributePoints: 'attributePointsLeft',
  skillsToLearn: 'skillsLeftToLearn',
};

export default defineVerb({
  summary: 'Give characters, or a folder of them, points earned in play',
  operands: ['FILE...'],
  options: {
    'skill-points': number('N', 'Skill points to add. A negative number takes them back'),
    'attribute-points': number('N', 'Attribute points to add'),
    'skills-to-learn': number('N', 'How many more skills may be learned'),
    'as-is': flag("Add nothing, but make the campaign's record agree with the counters"),
    ...PARTY_EDIT_OPTIONS,
  },
  examples: [
    'wgw award party/ --skill-points 4',
    'wgw award geralt.wgw --attribute-points 2 --skills-to-learn 1',
  ],
  async run(paths, options) {
    const points = Object.entries({
      skillPoints: options['skill-points'],
      attributePoints: options['attribute-points'],
      skillsToLearn: options['skills-to-learn'],
    }).filter(([, count]) => count !== undefined);
    if (options['as-is']) {
      if (points.length > 0) throw new UsageError(say`--as-is takes no points`);
      return editCharacters(paths, options, recordAsIs);
    }
    if (points.length === 0) {
      throw new UsageError(say`give --skill-points, --attribute-points or --skills-to-learn`);
    }
    // As typed edits, whose refusals come in the user's language.
    const edits = points.map(([kind, count]) => `${COUNTERS[kind]}+=${count}`);
    return editCharacters(paths, options, ({ character, settings, record }) => ({
      character: applyEdits(character, edits, settings),
      record: recordAward(
        record ?? { given: computeSurplus(character, settings) },
        Object.fromEntries(points),
      ),
    }));
  },
});

function recordAsIs({ character, settings, record }: Opened, file: string): Standing {
  if (record) {
    return {
      character,
      record: recordAward(record, computeSurplus(character, { ...settings, record })),
    };
  }
  if (!isPlayed(character)) return { character };
  throw new FileError(file, say`is in no campaign, so it has no record. See wgw init`);
}
