import {
  ATTRIBUTE_IDS,
  type Balance,
  type Character,
  computeBalances,
  defaultRules,
  fieldName,
  getField,
  isInnate,
  type RuleOptions,
  SKILL_IDS,
  type Skill,
  type Trait,
  traitName,
} from '@x/wgw';
import { defineVerb } from '../command/verb';
import { type Line, section, table } from '../terminal/print';
import { say } from '../terminal/say';
import { type Opened, openDesk } from './desk';
import { RULE_OPTIONS } from './options';

type Row = (string | number)[];

export default defineVerb({
  summary: 'Print all that a character holds',
  operands: ['FILE'],
  options: RULE_OPTIONS,
  examples: ['wgw show geralt.wgw', 'wgw show geralt.wgw --language pl', 'wgw show - --json'],
  async run([file], options) {
    const opened = await (await openDesk(options)).open(file);
    return { data: opened.character, lines: describe(opened) };
  },
});

function describe({ character, settings, record }: Opened): Line[] {
  const { language } = settings;
  const field = (path: string): Row => {
    const value = path === 'version' ? character.version : getField(character, path);
    const shown = typeof value === 'boolean' ? (value ? say`yes` : say`no`) : value;
    return [fieldName(path, { language }), shown as string | number];
  };
  const attributes = ATTRIBUTE_IDS.map((id) => [
    traitName(id, { language }),
    ...levelAndLimits(character.attributes[id]),
  ]);
  const { attributePoints, skillPoints, skillsToLearn, innatePoints } = computeBalances(character, {
    ...settings,
    record,
  });
  const points = [
    field('attributePointsGranted'),
    [...field('attributePointsLeft'), spending(attributePoints)],
    [...field('skillPointsLeft'), spending(skillPoints)],
    [...field('skillsLeftToLearn'), spending(skillsToLearn)],
    [...field('innatePoints'), character.human ? spending(innatePoints) : say`for humans only`],
    field('manoeuvrePoints'),
    field('extraCombatPoints'),
  ];
  const others = [
    ...['comments[0]', 'comments[1]', 'ignoredLine', 'programVariable'].filter((path) =>
      getField(character, path),
    ),
    ...Object.keys(character.repeats).map((key) => `repeats.${key}`),
  ];
  const description = character.printDescription
    ? say`Description`
    : say`Description (not printed)`;
  return [
    ...table(['name', 'race', 'profession', 'human', 'version'].map(field)),
    ...section(say`Attributes`, table(attributes)),
    ...section(say`Skills`, describeSkills(character, settings)),
    ...section(say`Points`, table(points)),
    ...section(say`Other fields`, table(others.map(field))),
    ...section(description, character.description),
  ];
}

/** A row for each skill that differs from a blank one, and one line for all the rest. */
function describeSkills({ skills }: Character, settings: RuleOptions): string[] {
  const { language, skillLimits: [min, max] = defaultRules.skillLimits } = settings;
  const isBlank = (skill: Skill): boolean =>
    skill.min === min && skill.max === max && !(skill.value || skill.label || skill.neverInnate);
  const rows = SKILL_IDS.filter((id) => !isBlank(skills[id])).map((id) => {
    const skill = skills[id];
    const kind = skill.neverInnate ? say`never innate` : isInnate(skill) ? say`innate` : '';
    return [traitName(id, { language, label: skill.label }), ...levelAndLimits(skill), kind];
  });
  const rest = [say`All others`, ...levelAndLimits({ min, max, value: 0 })];
  return table(rows.length < SKILL_IDS.length ? [...rows, rest] : rows);
}

function levelAndLimits({ min, max, value }: Trait): Row {
  return [value, `(${min}–${max})`];
}

function spending({ granted, spent, earned }: Balance): string {
  if (earned === 0) return say`spent ${spent} of ${granted}`;
  return say`spent ${spent} of ${granted} + ${earned} earned in play`;
}
