import { once } from '../once';
import { ATTRIBUTE_IDS, openSkillIds, SKILL_IDS } from './ids';
import type { Character, Skill, Trait } from './model';

const openSkills = /* @__PURE__ */ once(() => new Set<string>(openSkillIds()));

/** A new character whose every field is 0, false or empty, for its maker to fill. */
export function emptyCharacter(): Character {
  const attributes: Record<string, Trait> = {};
  const skills: Record<string, Skill> = {};
  for (const id of ATTRIBUTE_IDS) attributes[id] = { min: 0, max: 0, value: 0 };
  for (const id of SKILL_IDS) {
    skills[id] = openSkills().has(id)
      ? { min: 0, max: 0, value: 0, neverInnate: false, label: '' }
      : { min: 0, max: 0, value: 0, neverInnate: false };
  }
  return {
    version: '1.42',
    name: '',
    race: '',
    profession: '',
    human: false,
    attributes: attributes as Character['attributes'],
    skills: skills as Character['skills'],
    attributePointsGranted: 0,
    attributePointsLeft: 0,
    skillsLeftToLearn: 0,
    skillPointsLeft: 0,
    innatePoints: 0,
    extraCombatPoints: 0,
    manoeuvrePoints: 0,
    description: [],
    printDescription: false,
    comments: ['', ''],
    ignoredLine: '',
    programVariable: 0,
    repeats: {},
  };
}
