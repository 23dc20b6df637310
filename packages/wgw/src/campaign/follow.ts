import { checkList } from '@x/core/internal';
import { type Award, hasPoints, surplusOf, tally } from '../rules/record';
import {
  type Campaign,
  type CampaignEntry,
  type CharacterFile,
  checkCampaign,
  checkCharacterFile,
} from './campaign';

/** What a record and a file can be compared by. `points` are those beyond the rules'. */
interface Marks {
  readonly file: string;
  readonly name: string;
  readonly points: Required<Award>;
}

/**
 * From the surest to the least sure. A namesake, or a newcomer in the old file, shows no points
 * beyond the rules', and so takes no record.
 */
const CLUES: readonly ((marks: Marks) => unknown)[] = [
  ({ file, name }) => [file, name],
  ({ name, points }) => [name, points],
  ({ file, points }) => [file, points],
  ({ name, points }) => hasPoints(points) && name.trim(),
  ({ file, points }) => hasPoints(points) && file,
];

/**
 * Moves each record to where its character now is, after files or characters were renamed. Give it
 * all of the campaign's characters. A record that fits none of them stays as it is.
 *
 * @example
 * ```ts
 * import { awardPoints, createCampaign, createCharacter, followFiles, setRecord } from '@x/wgw';
 *
 * const earned = { skillPoints: 4 };
 * const character = awardPoints({ ...createCharacter(), name: 'Ida' }, earned);
 * const campaign = setRecord(createCampaign(), { file: 'ida.wgw', character }, { earned });
 * followFiles(campaign, [{ file: 'mage.wgw', character }]).characters[0].file; // 'mage.wgw'
 * ```
 */
export function followFiles(campaign: Campaign, files: Iterable<CharacterFile>): Campaign {
  checkCampaign(campaign);
  checkList('files', files, 'character files');
  const unclaimed = new Set(
    [...files].map((owner, index): Marks => {
      checkCharacterFile(owner, `files[${index}]`);
      const { file, character } = owner;
      return { file, name: character.name, points: surplusOf(character, campaign.rules) };
    }),
  );
  const found = new Map<CampaignEntry, Marks>();
  for (const clue of CLUES) {
    const byClue = new Map<string, Marks[]>();
    for (const marks of unclaimed) {
      const key = JSON.stringify(clue(marks));
      if (clue(marks) && !byClue.get(key)?.push(marks)) byClue.set(key, [marks]);
    }
    for (const entry of campaign.characters.filter((it) => !found.has(it))) {
      const marks = byClue.get(JSON.stringify(clue(marksOf(entry))))?.pop();
      if (!marks) continue;
      found.set(entry, marks);
      unclaimed.delete(marks);
    }
  }
  const characters = campaign.characters.map((entry) => {
    const { file, name } = found.get(entry) ?? entry;
    return { ...entry, file, name };
  });
  return { ...campaign, characters };
}

function marksOf({ file, name, earned, given }: CampaignEntry): Marks {
  return { file, name, points: tally((kind) => (earned?.[kind] ?? 0) + (given?.[kind] ?? 0)) };
}
