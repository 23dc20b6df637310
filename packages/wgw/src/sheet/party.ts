import { checkList, checkString, type Filled, refuseArgument } from '@x/core/internal';
import { checkCharacter } from '../arguments';
import type { Character } from '../character/model';
import { type PointsRecord, readRecord } from '../rules/record';
import { type RuleOptions, readSettings, type Settings } from '../rules/rules';
import { SHEET_WORDS } from './words';

export interface TabulatePartyOptions extends RuleOptions {
  /**
   * Each character's record, if it has one, in the party's order.
   * @defaultValue none
   */
  readonly records?: readonly (PointsRecord | undefined)[];
}

export interface PartyOptions extends TabulatePartyOptions {
  /** @defaultValue `'Party'`, or `'Characters'` over blocks, in the language */
  readonly title?: string;
}

export interface Member {
  readonly character: Character;
  readonly record?: PointsRecord;
}

export function readParty<Given extends PartyOptions, const Own extends object>(
  party: Iterable<Character>,
  options: Given | undefined,
  ownDefaults: Own,
): { members: Member[]; settings: Settings & Filled<Given, Own>; title: string } {
  const settings = readSettings(options, { records: undefined, title: undefined, ...ownDefaults });
  const { records, title = SHEET_WORDS[settings.language].party }: PartyOptions = options ?? {};
  checkString('title', title);
  return {
    members: readMembers(party, records),
    settings: settings as Settings & Filled<Given, Own>,
    title,
  };
}

export function readMembers(
  party: Iterable<Character>,
  records: PartyOptions['records'],
): Member[] {
  checkList('party', party, 'characters');
  const characters = [...party];
  if (records !== undefined && !(Array.isArray(records) && records.length === characters.length)) {
    refuseArgument('records', 'a list as long as the party', records);
  }
  return characters.map((character, index) => {
    checkCharacter(character, `party[${index}]`);
    const record = records?.[index];
    if (record !== undefined) readRecord(record, `records[${index}]`);
    return { character, record };
  });
}
