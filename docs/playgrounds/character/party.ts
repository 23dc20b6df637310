import { isPlayed } from '@x/wgw';
import type { Editor, OpenCharacter } from './editor';

export function labelOf({ character, stem }: OpenCharacter, { words }: Editor): string {
  const { name, race, profession } = character;
  return name.trim() || `${race} ${profession}`.trim() || stem || words.unnamed;
}

/** Those who are somebody, and not a race or a profession. */
export function partyOf({ work }: Editor): OpenCharacter[] {
  return work.open.filter(({ character }) => isPlayed(character));
}

/** Opens more characters, and shows the last. They replace nothing but an untouched sample. */
export function addCharacters(editor: Editor, added: readonly OpenCharacter[]): void {
  const kept = editor.work.open.filter(({ character }) => character !== editor.sample);
  editor.change({ open: [...kept, ...added], changed: kept.length + added.length - 1 });
}
