import { ATTRIBUTE_IDS, SKILL_IDS } from '../character/ids';
import type { Character } from '../character/model';
import { readSettings, type Settings } from '../rules/rules';
import { fieldName, nameOfTrait } from '../words/names';
import { isListed } from './content';
import { type Member, readMembers, type TabulatePartyOptions } from './party';
import { listPoints } from './points';
import { SHEET_WORDS } from './words';

/** As many as stay readable across A4. */
const MAX_COLUMNS = 7;

export interface PartyRow {
  readonly name: string;
  /** One for each character: `null` for a skill or a kind of points that it lacks. */
  readonly cells: readonly (string | number | null)[];
}

export interface PartySection {
  /** Empty for the first section, which has the names, races and professions. */
  readonly title: string;
  readonly rows: readonly PartyRow[];
}

/**
 * Characters side by side: who they are, their attributes, each skill that any of them has, and
 * their points. Open skills are matched by their labels.
 *
 * @example
 * ```ts
 * import { createCharacter } from '@x/wgw';
 * import { tabulateParty } from '@x/wgw/sheet';
 *
 * const [, attributes] = tabulateParty([createCharacter(), createCharacter()]);
 * attributes.rows[0]; // { name: 'Constitution', cells: [1, 1] }
 * ```
 */
export function tabulateParty(
  party: Iterable<Character>,
  options?: TabulatePartyOptions,
): PartySection[] {
  const { records, ...settings } = readSettings(options, { records: undefined });
  return tabulate(readMembers(party, records), settings);
}

/** One table for every seven or fewer, all of about one width. */
export function tabulateInParts(members: readonly Member[], settings: Settings): PartySection[][] {
  const count = Math.ceil(members.length / MAX_COLUMNS);
  const columns = Math.ceil(members.length / count);
  return Array.from({ length: count }, (_, part) =>
    tabulate(members.slice(part * columns, (part + 1) * columns), settings),
  );
}

function tabulate(members: readonly Member[], settings: Settings): PartySection[] {
  const party = members.map(({ character }) => character);
  const { language } = settings;
  const words = SHEET_WORDS[language];
  const people = (['name', 'race', 'profession'] as const).map((key) => ({
    name: fieldName(key, { language }),
    cells: party.map((character) => character[key]),
  }));
  const attributes = ATTRIBUTE_IDS.map((id) => ({
    name: nameOfTrait(id, language),
    cells: party.map((character) => character.attributes[id].value),
  }));
  return [
    { title: '', rows: people },
    { title: words.attributes, rows: attributes },
    { title: words.skills, rows: skillRows(party, settings) },
    { title: words.points, rows: pointRows(members, settings) },
  ].filter(({ rows }) => rows.length > 0);
}

/** In the order of the alphabet, since a game master looks a skill up by its name. */
function skillRows(party: readonly Character[], { language }: Settings): PartyRow[] {
  const levels = new Map<string, (number | null)[]>();
  for (const [column, { skills }] of party.entries()) {
    for (const id of SKILL_IDS) {
      if (!isListed(skills[id], false)) continue;
      const name = nameOfTrait(id, language, skills[id].label);
      const cells = levels.get(name) ?? Array(party.length).fill(null);
      cells[column] = Math.max(cells[column] ?? -Infinity, skills[id].value);
      levels.set(name, cells);
    }
  }
  const { compare } = new Intl.Collator(language);
  return [...levels]
    .map(([name, cells]) => ({ name, cells }))
    .sort((a, b) => compare(a.name, b.name));
}

function pointRows(members: readonly Member[], settings: Settings): PartyRow[] {
  const columns = members.map(({ character, record }) =>
    listPoints(character, { ...settings, record }),
  );
  const earnedName = `… ${SHEET_WORDS[settings.language].earned}`;
  return (columns[0] ?? [])
    .flatMap(({ name }, row) => [
      { name, cells: columns.map((points) => points[row].value) },
      { name: earnedName, cells: columns.map((points) => points[row].earned || null) },
    ])
    .filter(({ cells }) => cells.some((cell) => cell !== null));
}
