import { deepStrictEqual, strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import {
  createCampaign,
  createCharacter,
  decodeWgw,
  defaultRules,
  encodeWgw,
  MAX_WGW_BYTES,
  setRecord,
  validateCharacter,
} from '@x/wgw';
import {
  campaignFromJson,
  campaignToJson,
  fromJson,
  MAX_JSON_BYTES,
  rulesFromJson,
  toJson,
} from '@x/wgw/json';
import { toMarkdown } from '@x/wgw/sheet';
import type { FuzzTarget } from '../target';

const file = readFileSync(new URL('../../../docs/examples/herbalist.wgw', import.meta.url));
const herbalist = () => decodeWgw(file);

/** Whatever loads can be checked and shown, and is written back unless validation says why not. */
function check(character) {
  const codes = validateCharacter(character).map(({ code }) => code);
  toMarkdown(character);
  if (codes.includes('unencodable') || codes.includes('line-break')) return;
  const bytes = encodeWgw(character);
  // Misread UTF-8 is written back as the bytes that it came from, and may then read as it was meant.
  if (codes.includes('garbled')) decodeWgw(bytes);
  else deepStrictEqual(encodeWgw(decodeWgw(bytes)), bytes);
}

export default [
  {
    name: 'wgw',
    samples: () => [
      ...['1.3', '1.4', '1.42'].map((version) =>
        encodeWgw(herbalist(), { version, allowLoss: true }),
      ),
      new TextDecoder('windows-1250').decode(file),
      new TextEncoder().encode(new TextDecoder('windows-1250').decode(file)),
    ],
    read: decodeWgw,
    check,
    pastLimits: {
      size: () => new Uint8Array(MAX_WGW_BYTES + 1).fill(10),
      'description lines': () => `${'0\n'.repeat(397)}2000000000\n${'\n'.repeat(1_000_000)}0`,
    },
  },
  {
    name: 'wgw JSON',
    samples: () => {
      const json = toJson({
        ...herbalist(),
        repeats: { attributePointsGranted: 1, human2: false },
      });
      return [json, new TextEncoder().encode(JSON.stringify(JSON.parse(json)))];
    },
    read: fromJson,
    check: (character) => {
      const json = toJson(character);
      strictEqual(toJson(fromJson(json)), json);
      check(character);
    },
    pastLimits: {
      size: () => ' '.repeat(MAX_JSON_BYTES + 1),
      nesting: () => '['.repeat(MAX_JSON_BYTES),
    },
  },
  {
    name: 'wgw rules',
    samples: () => [JSON.stringify(defaultRules)],
    read: rulesFromJson,
    check: (rules) => strictEqual(createCharacter(rules).skills.dodge.max, rules.skillLimits[1]),
    pastLimits: { size: () => ' '.repeat(MAX_JSON_BYTES + 1) },
  },
  {
    name: 'wgw campaign',
    samples: () => {
      const owner = { file: 'party/a.wgw', character: herbalist() };
      return [campaignToJson(setRecord(createCampaign(), owner, { earned: { skillPoints: 4 } }))];
    },
    read: campaignFromJson,
    check: (campaign) => {
      const json = campaignToJson(campaign);
      strictEqual(campaignToJson(campaignFromJson(json)), json);
    },
    pastLimits: { size: () => ' '.repeat(MAX_JSON_BYTES + 1) },
  },
] satisfies FuzzTarget[];
