import { checkObject, checkString, refuseArgument } from '@x/core/internal';
import { checkCharacter } from '../arguments';
import type { Character } from '../character/model';
import {
  type Award,
  hasPoints,
  type PointsRecord,
  readAward,
  readRecord,
  tally,
} from '../rules/record';
import { type RuleOptions, type Rules, readSettings } from '../rules/rules';
import type { Language } from '../words/language';

/** What a group's character files cannot hold. */
export interface Campaign {
  readonly rules: Rules;
  readonly language: Language;
  /** Only those who have something on record. */
  readonly characters: readonly CampaignEntry[];
}

export interface CampaignEntry extends PointsRecord {
  /** Relative to the campaign's folder, with `/` between the parts. */
  readonly file: string;
  readonly name: string;
}

export interface CharacterFile {
  /** Relative to the campaign's folder, with `/` between the parts. */
  readonly file: string;
  readonly character: Character;
}

/**
 * A campaign with these rules and this language, in which nothing has been earned.
 *
 * @example
 * ```ts
 * import { createCampaign } from '@x/wgw';
 *
 * createCampaign({ levelCost: 'linear', language: 'pl' }).rules.skillPointBase; // 15
 * ```
 */
export function createCampaign(options?: RuleOptions): Campaign {
  const { language, ...rules } = readSettings(options, {});
  return { rules, language, characters: [] };
}

/** The record of the character of this name in this file, or `null`. After a rename, see `followFiles`. */
export function findRecord(campaign: Campaign, owner: CharacterFile): PointsRecord | null {
  checkCampaign(campaign);
  checkCharacterFile(owner, 'owner');
  const entry = campaign.characters.find(
    ({ file, name }) => file === owner.file && name === owner.character.name,
  );
  return entry ? { earned: entry.earned, given: entry.given } : null;
}

/**
 * Puts a record in place of any that the file had. An empty one removes it.
 *
 * @example
 * ```ts
 * import { createCampaign, createCharacter, findRecord, recordAward, setRecord } from '@x/wgw';
 *
 * const ida = { file: 'party/ida.wgw', character: createCharacter() };
 * const campaign = setRecord(createCampaign(), ida, recordAward({}, { skillPoints: 4 }));
 * findRecord(campaign, ida)?.earned?.skillPoints; // 4
 * ```
 */
export function setRecord(
  campaign: Campaign,
  owner: CharacterFile,
  record: PointsRecord,
): Campaign {
  checkCampaign(campaign);
  checkCharacterFile(owner, 'owner');
  const parts = Object.entries(readRecord(record)).filter(([, award]) => hasPoints(award));
  const entry = { file: owner.file, name: owner.character.name, ...Object.fromEntries(parts) };
  const place = campaign.characters.findIndex(({ file }) => file === owner.file);
  const characters = campaign.characters.filter(({ file }) => file !== owner.file);
  if (parts.length > 0) characters.splice(place < 0 ? characters.length : place, 0, entry);
  return { ...campaign, characters };
}

/** The record with one more award. `awardPoints` gives the same points to the character. */
export function recordAward(record: PointsRecord, award: Award): PointsRecord {
  const { earned, given } = readRecord(record);
  checkObject('award', award);
  const points = readAward(award);
  return { earned: tally((kind) => earned[kind] + points[kind]), given };
}

export function checkCampaign(campaign: Campaign): void {
  if (!campaign?.rules || !Array.isArray(campaign.characters)) {
    refuseArgument('campaign', 'a campaign', campaign);
  }
}

export function checkCharacterFile(owner: CharacterFile, name: string): void {
  checkObject(name, owner);
  checkString(`${name}.file`, owner.file);
  checkCharacter(owner.character, `${name}.character`);
}
