import * as wgw from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import { toHtml, toMarkdown } from '@x/wgw/sheet';

const character = () => ({
  ...wgw.setLevel(wgw.createCharacter(), 'dodge', 2),
  name: 'Żaneta',
  description: ['Tall.'],
  printDescription: true,
  repeats: { human1: true },
});
const rules = () => ({ levelCost: 'linear', skillLimits: [0, 6] });
const polish = () => ({ language: 'pl' });

export default {
  decodeWgw: (keep) => wgw.decodeWgw(keep(wgw.encodeWgw(character())), keep({})),
  encodeWgw: (keep) => wgw.encodeWgw(keep(character()), keep({ version: '1.3', allowLoss: true })),
  validateCharacter: (keep) => wgw.validateCharacter(keep(character()), keep(polish())),
  computeBudgets: (keep) => wgw.computeBudgets(keep(character()), keep(rules())),
  isInnate: (keep) => wgw.isInnate(keep(character().skills.dodge)),
  isLearned: (keep) => wgw.isLearned(keep(character().skills.dodge)),
  isTraitId: () => wgw.isTraitId('will'),
  listSkillGroups: () => wgw.listSkillGroups(),
  listFields: () => wgw.listFields(),
  getField: (keep) => wgw.getField(keep(character()), 'description'),
  parseFieldValue: () => wgw.parseFieldValue('description', 'a\nb'),
  fieldName: (keep) => wgw.fieldName('skills.dodge.max', keep(polish())),
  traitName: (keep) => wgw.traitName('art1', keep({ label: 'Carving' })),
  createCharacter: (keep) => wgw.createCharacter(keep(rules())),
  fromTemplate: (keep) => wgw.fromTemplate(keep(character()), keep(rules())),
  toTemplate: (keep) => wgw.toTemplate(keep(character()), keep(rules())),
  setLevel: (keep) => wgw.setLevel(keep(character()), 'will', 3, keep(rules())),
  setField: (keep) => wgw.setField(keep(character()), 'human', true, keep(rules())),
  recalculate: (keep) => wgw.recalculate(keep(character()), keep(rules())),
  diffCharacters: (keep) => wgw.diffCharacters(keep(wgw.createCharacter()), keep(character())),
  toJson: (keep) => toJson(keep(character())),
  fromJson: (keep) => fromJson(keep(new TextEncoder().encode(toJson(character())))),
  toHtml: (keep) => toHtml(keep(character()), keep(polish())),
  toMarkdown: (keep) => toMarkdown(keep(character()), keep(polish())),
};
