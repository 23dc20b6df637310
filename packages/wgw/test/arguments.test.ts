import * as wgw from '@x/wgw';
import { toHtml } from '@x/wgw/sheet';
import { expect, test } from 'vitest';

const character = { ...wgw.createCharacter(), description: ['Tall.'] };
const file = wgw.encodeWgw(character);

test.each([
  ['character', () => wgw.validateCharacter(file)],
  ['character', () => wgw.getField(undefined, 'name')],
  ['character', () => wgw.setLevel(file, 'will', 2)],
  ['character', () => toHtml(file)],
  ['b', () => wgw.diffCharacters(character)],
  ['template', () => wgw.fromTemplate(file)],
  ['skill', () => wgw.isLearned('dodge')],
  ['text', () => wgw.parseFieldValue('human', true)],
  ['options', () => toHtml(character, 'pl')],
  ['options', () => wgw.decodeWgw(file, 'utf-8')],
  ['options', () => wgw.encodeWgw(character, '1.3')],
  ['allowLoss', () => wgw.encodeWgw(character, { version: '1.3', allowLoss: 'false' })],
  ['rules', () => wgw.recalculate(character, 'linear')],
])('a bad %s is refused by name (case %#)', (name, call) => {
  expect(call).toThrow(`${name} must `);
});
