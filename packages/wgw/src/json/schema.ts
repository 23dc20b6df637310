import * as v from 'valibot';
import { ATTRIBUTE_IDS, openSkillIds, SKILL_IDS } from '../character/ids';
import { VERSIONS } from '../character/model';
import { lazy } from '../scratch';

/** Goes up when a change to the document would mislead an older reader. */
const FORMAT_VERSION = 1;

export const HEADER = { format: 'wgw-character', formatVersion: FORMAT_VERSION } as const;

/** The pieces that the document uses many times. The JSON Schema gives each of them a name. */
export const parts = /* @__PURE__ */ lazy((): Readonly<Record<string, v.GenericSchema>> => {
  const limit = Number.MAX_SAFE_INTEGER;
  const whole = v.pipe(v.number(), v.integer(), v.minValue(-limit), v.maxValue(limit));
  const levels = { min: whole, max: whole, value: whole };
  return {
    whole,
    attribute: v.strictObject(levels),
    skill: v.strictObject({ ...levels, neverInnate: v.boolean() }),
    openSkill: v.strictObject({ ...levels, neverInnate: v.boolean(), label: v.string() }),
  };
});

/** Like the .wgw reader, it is strict about structure and leaves ranges to `validateCharacter`. */
export const documentSchema = /* @__PURE__ */ lazy(
  (): v.GenericSchema<unknown, Record<string, unknown>> => {
    const { whole, attribute, skill, openSkill } = parts();
    return v.strictObject({
      $schema: v.optional(v.string()),
      format: v.literal(HEADER.format),
      formatVersion: v.literal(HEADER.formatVersion),
      version: v.picklist(VERSIONS),
      name: v.string(),
      race: v.string(),
      profession: v.string(),
      human: v.boolean(),
      attributes: v.strictObject(v.entriesFromList(ATTRIBUTE_IDS, attribute)),
      skills: v.strictObject({
        ...v.entriesFromList(SKILL_IDS, skill),
        ...v.entriesFromList(openSkillIds(), openSkill),
      }),
      attributePointsGranted: whole,
      attributePointsLeft: whole,
      skillsLeftToLearn: whole,
      skillPointsLeft: whole,
      innatePoints: whole,
      extraCombatPoints: whole,
      manoeuvrePoints: whole,
      description: v.array(v.string()),
      printDescription: v.boolean(),
      comments: v.pipe(v.array(v.string()), v.length(2)),
      ignoredLine: v.string(),
      programVariable: whole,
      repeats: v.strictObject({
        attributePointsGranted: v.optional(whole),
        human1: v.optional(v.boolean()),
        human2: v.optional(v.boolean()),
      }),
    });
  },
);
