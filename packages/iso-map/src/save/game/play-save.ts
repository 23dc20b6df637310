import type { Reader, Writer } from '@x/core';
import { checkInteger, checkNumber, checkObject } from '@x/core/internal';
import type { Game } from '../../game/model';
import { readRules } from '../../game/rules';
import { expectArray, expectText } from '../../map/fields';
import type { IsoMap } from '../../map/model';
import { applyRevision } from '../../patch/revision';
import { asFormatError } from '../../units/roster/check';
import { readJson, writeJson } from '../parts';
import { readRevision, writeRevision } from './revisions';

/** What a `Game` has beyond the parts. */
export type Play = Pick<Game, 'tick' | 'remainder' | 'rules' | 'memories'>;

export function writePlay(writer: Writer, play: Play, map: IsoMap): void {
  checkObject('play', play);
  const { tick, remainder, memories } = play;
  const rules = readRules(play.rules);
  const sides = Object.keys(memories).filter((side) => {
    const { width, height } = memories[side].belief;
    return width === map.width && height === map.height;
  });
  // JSON has no `Infinity`.
  const searchBudget = rules.searchBudget === Infinity ? null : rules.searchBudget;
  writeJson(writer, 'play', { tick, remainder, rules: { ...rules, searchBudget }, sides });
  for (const side of sides) writeRevision(writer, `memories.${side}`, map, memories[side].belief);
}

export function readPlay(reader: Reader, map: IsoMap): Play {
  const { tick, remainder, rules, sides } = readJson(reader, 'play') as unknown as Play & {
    sides: string[];
  };
  expectArray('play.sides', sides);
  const memories = sides.map((side) => {
    expectText('play.sides', side);
    return [side, { belief: applyRevision(map, readRevision(reader, `memories.${side}`, map)) }];
  });
  return asFormatError('play', () => {
    checkInteger('tick', tick, 0);
    checkNumber('remainder', remainder, 0, 1);
    checkObject('rules', rules);
    const searchBudget = rules.searchBudget ?? Infinity;
    return {
      tick,
      remainder,
      rules: readRules({ ...rules, searchBudget }),
      memories: Object.fromEntries(memories),
    };
  });
}
