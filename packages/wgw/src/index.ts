export { FormatError, type FormatErrorCode } from '@x/core';
export {
  type Campaign,
  type CampaignEntry,
  type CharacterFile,
  createCampaign,
  findRecord,
  recordAward,
  setRecord,
} from './campaign/campaign';
export { followFiles } from './campaign/follow';
export {
  ATTRIBUTE_IDS,
  type AttributeId,
  isTraitId,
  type OpenSkillId,
  SKILL_IDS,
  type SkillId,
  type TraitId,
} from './character/ids';
export {
  type Character,
  type OpenSkill,
  type Repeats,
  type Skill,
  type Skills,
  type Trait,
  VERSIONS,
  type Version,
} from './character/model';
export { ATTRIBUTES, SKILLS, type SkillFacts, type TraitNames } from './character/traits';
export { applyEdits } from './editing/apply';
export { awardPoints, recalculate } from './editing/counters';
export { type Change, diffCharacters } from './editing/diff';
export { setField, setLevel } from './editing/set';
export type { FieldValue } from './format/access';
export { type DecodeWgwOptions, decodeWgw, defaultDecodeWgwOptions } from './format/decode';
export { defaultEncodeWgwOptions, type EncodeWgwOptions, encodeWgw } from './format/encode';
export { getField, listFields, parseFieldValue } from './format/fields';
export { type Field, MAX_WGW_BYTES } from './format/layout';
export { type Balance, type Balances, computeBalances, computeSurplus } from './rules/balances';
export { type Budget, type Budgets, computeBudgets } from './rules/budgets';
export type { Finding, FindingCode } from './rules/findings';
export type { Award, PointsRecord, RecordOptions } from './rules/record';
export { defaultRules, type RuleOptions, type Rules } from './rules/rules';
export { isInnate, isLearned, listSkillGroups, type SkillGroup } from './rules/skills';
export { validateCharacter } from './rules/validate';
export { combineTemplates } from './templates/combine';
export { type GenerateNpcOptions, generateNpc } from './templates/npc';
export {
  createCharacter,
  defaultFromTemplateOptions,
  defaultToTemplateOptions,
  type FromTemplateOptions,
  fromTemplate,
  isPlayed,
  isTemplate,
  type ToTemplateOptions,
  toTemplate,
} from './templates/templates';
export { explainError } from './words/explain';
export {
  defaultLanguageOptions,
  LANGUAGES,
  type Language,
  type LanguageOptions,
} from './words/language';
export { fieldName, type TraitNameOptions, traitName } from './words/names';
export { type FindFieldOptions, findField, suggestField } from './words/search';
