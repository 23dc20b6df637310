import { ATTRIBUTES, SKILLS } from './traits';

/** The kinds of open skill, in the order of their labels in the file. */
const OPEN_KINDS = ['performance', 'knowledge', 'custom', 'art', 'craft'] as const;

export type AttributeId = keyof typeof ATTRIBUTES;
export type SkillId = keyof typeof SKILLS;
/** A skill whose subject the player chooses, and writes in its label. */
export type OpenSkillId = `${(typeof OPEN_KINDS)[number]}${1 | 2 | 3 | 4}`;
export type TraitId = AttributeId | SkillId;

/** In the file's order. */
export const ATTRIBUTE_IDS = /* @__PURE__ */ Object.keys(ATTRIBUTES) as readonly AttributeId[];
/** In the file's order. */
export const SKILL_IDS = /* @__PURE__ */ Object.keys(SKILLS) as readonly SkillId[];

/** In the order of their labels in the file, which is not that of their levels. */
export function openSkillIds(): OpenSkillId[] {
  return OPEN_KINDS.flatMap((kind) => ([1, 2, 3, 4] as const).map((n) => `${kind}${n}` as const));
}

export function isAttributeId(id: string): id is AttributeId {
  return Object.hasOwn(ATTRIBUTES, id);
}

/** Whether the text is the id of an attribute or a skill. */
export function isTraitId(id: string): id is TraitId {
  return isAttributeId(id) || Object.hasOwn(SKILLS, id);
}

/** The trait's path in a character, such as `skills.dodge`. */
export function traitPath(traitId: TraitId): string {
  if (!isTraitId(traitId)) {
    throw new RangeError(`traitId must be the id of an attribute or a skill, but is ${traitId}`);
  }
  return `${isAttributeId(traitId) ? 'attributes' : 'skills'}.${traitId}`;
}
