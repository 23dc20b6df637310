import { ATTRIBUTE_IDS, type Character, createCharacter, SKILL_IDS, setLevel } from '@x/wgw';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const WORDS = 'blizna miecz wiedźma żołd karczma gościniec ziół nad pod bez łuk źródło'.split(' ');

/** Different characters as players make them: ten or so skills, and a few lines of Polish. */
export function makeCharacters(count: number, descriptionLines = 4): Character[] {
  const random = xoroshiro128plus(2002);
  const pick = <Item>(items: readonly Item[]): Item =>
    items[uniformInt(random, 0, items.length - 1)];
  const words = (length: number): string => Array.from({ length }, () => pick(WORDS)).join(' ');
  const blank = createCharacter();
  return Array.from({ length: count }, () => {
    const traits = [...ATTRIBUTE_IDS, ...Array.from({ length: 10 }, () => pick(SKILL_IDS))];
    return {
      ...traits.reduce((character, id) => setLevel(character, id, pick([1, 1, 2, 3])), blank),
      name: words(2),
      race: words(1),
      profession: words(2),
      description: Array.from({ length: descriptionLines }, () => words(8)),
      printDescription: true,
    };
  });
}
