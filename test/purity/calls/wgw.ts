import * as wgw from '@x/wgw';
import { campaignToJson, toJson } from '@x/wgw/json';
import { options } from '../mark';

const character = () => ({
  ...wgw.setLevel(wgw.createCharacter(), 'dodge', 2),
  name: 'Żaneta',
  description: ['Tall.'],
  printDescription: true,
  repeats: { human1: true },
});
const rules = () => ({ levelCost: 'linear', skillLimits: [0, 6] });
const polish = () => ({ language: 'pl' });
const record = () => ({ earned: { skillPoints: 2 } });
const owner = () => ({ file: 'a.wgw', character: character() });
const campaign = () => wgw.setRecord(wgw.createCampaign(), owner(), record());

/** A question about anything has an answer. */
export const accepts = { isTraitId: { 0: [null, /wrong/, Number.NaN, 4, {}] } };

export default {
  applyEdits: () => [character(), ['Siła=3', 'dodge+=1'], options(polish())],
  awardPoints: () => [character(), options({ skillPoints: 2 })],
  combineTemplates: () => [character(), wgw.createCharacter(), options(rules())],
  computeBalances: () => [character(), options(rules())],
  computeSurplus: () => [character(), options({ record: record() })],
  createCampaign: () => [options(rules())],
  findRecord: () => [campaign(), owner()],
  setRecord: () => [campaign(), owner(), options(record())],
  recordAward: () => [options(record()), options({ skillPoints: 2 })],
  followFiles: () => [campaign(), [{ ...owner(), file: 'b.wgw' }]],
  campaignToJson: () => [campaign()],
  campaignFromJson: () => [new TextEncoder().encode(campaignToJson(campaign()))],
  isPlayed: () => [character()],
  toBlocksHtml: () => [[character()], options({ title: 'Gate' })],
  toPartyMarkdown: () => [[character()], options({ records: [record()] })],
  toPartyBbcode: () => [[character()], options(polish())],
  explainError: () => [{ code: 'truncated', message: 'Cut', line: 3 }, options(polish())],
  findField: () => ['unik', options({ character: character() })],
  suggestField: () => ['unk', options({ character: character() })],
  generateNpc: () => [character(), options({ seed: 'a' })],
  isTemplate: () => [character()],
  rulesFromJson: () => [new TextEncoder().encode(JSON.stringify(rules()))],
  tabulateParty: () => [[character()], options(polish())],
  toPartyHtml: () => [[character()], options(polish())],
  toBbcode: () => [character(), options(polish())],
  toText: () => [character(), options(polish())],
  decodeWgw: () => [wgw.encodeWgw(character()), options({})],
  encodeWgw: () => [character(), options({ version: '1.3', allowLoss: true })],
  validateCharacter: () => [character(), options(polish())],
  computeBudgets: () => [character(), options(rules())],
  isInnate: () => [character().skills.dodge],
  isLearned: () => [character().skills.dodge],
  isTraitId: () => ['will'],
  listSkillGroups: () => [],
  listFields: () => [],
  getField: () => [character(), 'description'],
  parseFieldValue: () => ['description', 'a\nb'],
  fieldName: () => ['skills.dodge.max', options(polish())],
  traitName: () => ['art1', options({ label: 'Carving' })],
  createCharacter: () => [options(rules())],
  fromTemplate: () => [character(), options(rules())],
  toTemplate: () => [character(), options(rules())],
  setLevel: () => [character(), 'will', 3, options(rules())],
  setField: () => [character(), 'human', true, options(rules())],
  recalculate: () => [character(), options(rules())],
  diffCharacters: () => [wgw.createCharacter(), character()],
  toJson: () => [character()],
  fromJson: () => [new TextEncoder().encode(toJson(character()))],
  toHtml: () => [character(), options(polish())],
  toMarkdown: () => [character(), options(polish())],
};
