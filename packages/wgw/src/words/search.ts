import { checkString, readOptions } from '@x/core/internal';
import { distance } from 'fastest-levenshtein';
import { checkCharacter } from '../arguments';
import { openSkillIds, type TraitId } from '../character/ids';
import type { Character } from '../character/model';
import { layout } from '../format/layout';
import { lazy } from '../scratch';
import { LANGUAGES } from './language';
import { fieldName, nameOfTrait } from './names';

/** Far longer than any name. What follows it does not help to find the nearest. */
const MAX_COMPARED = 64;
const MIN_PART = 4;
const LETTERS_PER_SLIP = 3;

/** What may follow a trait's name, for each of its parts. */
const ENDINGS: Readonly<Record<string, readonly string[]>> = {
  value: ['', '.value', '.level', '.poziom'],
  min: ['.min', '.minimum'],
  max: ['.max', '.maximum', '.maks', '.maksimum'],
  neverInnate: ['.neverInnate', '.nigdyWrodzona'],
  label: ['.label', '.nazwa'],
};

/** One way to write a field. */
interface Spelling {
  readonly name: string;
  readonly path: string;
}

export interface FindFieldOptions {
  /**
   * The character whose open skills may go by their labels, such as `Zioła`.
   * @defaultValue none
   */
  readonly character?: Character;
}

/** By folded name. */
const fixedSpellings = /* @__PURE__ */ lazy(() =>
  byFoldedName(
    layout().flatMap(({ path, key, holder, slot }) => {
      const id = holder[1] as TraitId;
      const names =
        slot < 0
          ? LANGUAGES.map((language) => fieldName(path, { language }))
          : withEndings([...LANGUAGES.map((language) => nameOfTrait(id, language)), id], key);
      return [...names, path].map((name) => ({ name, path }));
    }),
  ),
);

/**
 * The path of the field with this Polish or English name, id or path, or `null`. Case, accents,
 * spaces and punctuation do not matter.
 *
 * @example
 * ```ts
 * import { findField } from '@x/wgw';
 *
 * findField('oglada'); // 'attributes.savoirVivre.value'
 * findField('Unik.max'); // 'skills.dodge.max'
 * ```
 */
export function findField(name: string, options?: FindFieldOptions): string | null {
  const labelled = labelledSpellings(name, options);
  const folded = fold(name);
  return (fixedSpellings().get(folded) ?? labelled.get(folded))?.path ?? null;
}

/** The name that was probably meant, such as `Siła` for `silla`, or `null` if none is near. */
export function suggestField(name: string, options?: FindFieldOptions): string | null {
  const labelled = labelledSpellings(name, options);
  const [typed, stem, ending] = [name, ...splitEnding(name)].map((it) =>
    fold(it.slice(0, MAX_COMPARED)),
  );
  let nearest: { name: string | null; score: number } = { name: null, score: Infinity };
  for (const [folded, spelling] of [...fixedSpellings(), ...labelled]) {
    const [ownStem, ownEnding] = splitEnding(spelling.name).map(fold);
    // A part of a name is nearer than any slip of the fingers, and the shortest such name wins.
    const isPart = stem.length >= MIN_PART && ownStem.includes(stem) && ownEnding === ending;
    const score = isPart ? 1 - 1 / folded.length : distance(typed, folded);
    const isNear = score <= Math.min(stem.length, ownStem.length) / LETTERS_PER_SLIP;
    if (isNear && score < nearest.score) nearest = { name: spelling.name, score };
  }
  return nearest.name;
}

/** An ending such as `.min` is shared by many names, so it must not make two of them look alike. */
function splitEnding(name: string): [stem: string, ending: string] {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? [name, ''] : [name.slice(0, dot), name.slice(dot)];
}

function labelledSpellings(name: string, options?: FindFieldOptions): Map<string, Spelling> {
  checkString('name', name);
  const { character } = readOptions(options, { character: undefined });
  if (character === undefined) return new Map();
  checkCharacter(character);
  const spellings = openSkillIds().flatMap((id) => {
    const { label } = character.skills[id];
    if (!fold(label)) return [];
    const names = [label, ...LANGUAGES.map((language) => nameOfTrait(id, language, label))];
    return Object.keys(ENDINGS).flatMap((key) =>
      withEndings(names, key).map((name) => ({ name, path: `skills.${id}.${key}` })),
    );
  });
  return byFoldedName(spellings);
}

function withEndings(names: readonly string[], key: string): string[] {
  return names.flatMap((name) => ENDINGS[key].map((ending) => name + ending));
}

/** Of those that fold alike, the first is kept. */
function byFoldedName(spellings: readonly Spelling[]): Map<string, Spelling> {
  const known = new Map<string, Spelling>();
  for (const spelling of spellings) {
    const folded = fold(spelling.name);
    if (!known.has(folded)) known.set(folded, spelling);
  }
  return known;
}

/** Only the letters and digits, in lower case and without accents. Unicode does not split ł. */
export function fold(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('ł', 'l')
    .replace(/[^\0-\x7f]/g, (letter) => letter.normalize('NFD')[0])
    .replace(/[^\p{L}\p{N}]/gu, '');
}
