import { ATTRIBUTE_IDS, openSkillIds, SKILL_IDS, traitPath } from '../character/ids';
import type { Version } from '../character/model';
import { once } from '../once';

/** The size of the largest file that is read or written: 1 MiB. */
export const MAX_WGW_BYTES = 1_048_576;

/** One value of the file and of the model. */
export interface Field {
  /** Such as `name`, `skills.dodge.max` or `comments[0]`. */
  readonly path: string;
  /** `lines` is a count, then that many lines of text. The others take one line. */
  readonly type: 'number' | 'text' | 'flag' | 'lines';
  /** The oldest version that holds it. */
  readonly since: Version;
  /** The range of a number. One outside it still loads, and validation reports it. */
  readonly min: number;
  readonly max: number;
}

export interface LayoutField extends Field {
  /** The path, split. */
  readonly keys: readonly string[];
  /** How a flag writes yes. */
  readonly yes: string;
  /** The field that this one repeats. */
  readonly original?: 'attributePointsGranted' | 'human';
}

type Traits = Pick<LayoutField, 'type'> & Partial<LayoutField>;
type Row = readonly [path: string, traits: Traits];

const TEXT: Traits = { type: 'text' };
const FLAG: Traits = { type: 'flag' };
const DIGIT: Traits = { type: 'number', min: 0, max: 9 };
const POINTS: Traits = { type: 'number', min: 0, max: 99 };
/** Overspending takes a counter below 0. */
const COUNTER: Traits = { type: 'number', max: 99 };

/** Every field in the file's order. Reading, writing, checking and editing all follow this table. */
export const layout = /* @__PURE__ */ once((): readonly LayoutField[] => {
  const traits = [...ATTRIBUTE_IDS, ...SKILL_IDS].map(traitPath);
  return [
    ...addedIn('1.3', [
      ...traits.map((trait): Row => [`${trait}.min`, DIGIT]), // lines 1 to 92
      ...traits.map((trait): Row => [`${trait}.max`, DIGIT]),
      ...traits.map((trait): Row => [`${trait}.value`, DIGIT]),
      ...openSkillIds().map((id): Row => [`skills.${id}.label`, TEXT]), // 277 to 296
      ['extraCombatPoints', DIGIT],
      ['attributePointsGranted', POINTS],
      ['repeats.attributePointsGranted', { ...POINTS, original: 'attributePointsGranted' }],
      ['attributePointsLeft', COUNTER], // 300
      ['human', FLAG],
      ['innatePoints', DIGIT],
      ['repeats.human1', { ...FLAG, original: 'human' }],
      ['repeats.human2', { ...FLAG, original: 'human' }],
      ['race', TEXT], // 305
      ['skillsLeftToLearn', COUNTER],
      ['profession', TEXT],
      ['name', TEXT],
      ['skillPointsLeft', COUNTER],
      ['programVariable', { type: 'number', min: 0, max: 0 }], // 310
    ]),
    ...addedIn('1.4', [
      ['comments[0]', TEXT],
      ['comments[1]', TEXT],
      ...SKILL_IDS.map((id): Row => [`skills.${id}.neverInnate`, { ...FLAG, yes: '1' }]), // to 395
    ]),
    ...addedIn('1.42', [
      ['ignoredLine', TEXT],
      ['manoeuvrePoints', { type: 'number' }],
      ['description', { type: 'lines' }], // from 398
      ['printDescription', FLAG],
    ]),
  ];
});

function addedIn(since: Version, rows: readonly Row[]): LayoutField[] {
  const limit = Number.MAX_SAFE_INTEGER;
  return rows.map(([path, { type, min = -limit, max = limit, yes = '-1', original }]) => {
    const keys = path.match(/\w+/g) as string[];
    return { path, type, since, min, max, keys, yes, original };
  });
}
