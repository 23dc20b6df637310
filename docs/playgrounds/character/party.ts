import { type Character, isPlayed } from '@x/wgw';
import type { Editor, OpenCharacter } from './editor';
import { SAMPLE_NAME } from './samples';

export function labelOf({ character, stem }: OpenCharacter, { words }: Editor): string {
  const { name, race, profession } = character;
  return name.trim() || `${race} ${profession}`.trim() || stem || words.unnamed;
}

/** The name of its downloads, without the extension. */
export function stemOf(open: OpenCharacter, editor: Editor): string {
  return open.stem ?? labelOf(open, editor);
}

export function toOpen(character: Character, rest?: Partial<OpenCharacter>): OpenCharacter {
  return { ...rest, character, id: `${Math.random()}` };
}

/** Those who are ticked. To begin with, those are not templates, NPCs, or the sample among others. */
export function partyOf({ work, ticks }: Editor): OpenCharacter[] {
  return work.open.filter(({ id, character, stem, isNpc }) => {
    const isSample = !stem && character.name === SAMPLE_NAME && work.open.length > 1;
    return ticks[id] ?? (isPlayed(character) && !isNpc && !isSample);
  });
}

/** The open characters and more. Those replace nothing but an untouched sample. */
export function withAdded(editor: Editor, added: readonly OpenCharacter[]): OpenCharacter[] {
  const kept = editor.work.open.filter(
    ({ character }) => character !== editor.sample || added.length === 0,
  );
  return [...kept, ...added];
}
