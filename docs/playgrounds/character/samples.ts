import { applyEdits, type Character, createCharacter, decodeWgw, type RuleOptions } from '@x/wgw';
import sampleUrl from '../../examples/herbalist.wgw?url';

export const SAMPLE_NAME = 'Dobrosława z Żabiego Brodu';

/** The edits that make each. The numbers are made up, since no source gives the game's own. */
const SAMPLE_TEMPLATES = {
  race: {
    Człowiek: ['human=yes', 'languageCommon.min=2'],
    Elf: ['agility.min=2', 'agility.max=6', 'strength.max=4', 'shooting.min=1'],
  },
  profession: {
    Strażnik: ['strength.min=2', 'armedCombat.neverInnate=yes', 'armedCombat.min=1'],
    Mag: ['intellect.min=2', 'will.min=3', 'magic.neverInnate=yes', 'magic.min=1'],
  },
};

export function sampleTemplates(role: 'race' | 'profession', rules: RuleOptions): Character[] {
  return Object.entries(SAMPLE_TEMPLATES[role]).map(([name, edits]) =>
    applyEdits(createCharacter(rules), [`${role}=${name}`, ...edits], rules),
  );
}

export async function fetchSample(): Promise<Character> {
  return decodeWgw(await (await fetch(sampleUrl)).arrayBuffer());
}
