import { checkCharacter } from '../arguments';
import { ATTRIBUTE_IDS, SKILL_IDS, type TraitId, traitPath } from '../character/ids';
import type { Character, Trait } from '../character/model';
import { toValues } from '../format/access';
import { type Field, layout } from '../format/layout';
import { findGarbling, findTextFault, showLetter } from '../format/text';
import type { Language } from '../words/language';
import { fieldName } from '../words/names';
import { showValue } from '../words/values';
import { budgetsOf, COUNTERS } from './budgets';
import { type Fault, FINDINGS, type Finding } from './findings';
import { due, type RecordOptions, type RecordSettings, readRecordSettings } from './record';

/**
 * Every finding: those on single fields in the file's order, then on levels, then on budgets.
 *
 * @example
 * ```ts
 * import { createCharacter, validateCharacter } from '@x/wgw';
 *
 * const inDebt = { ...createCharacter(), skillPointsLeft: -2 };
 * for (const { message } of validateCharacter(inDebt, { language: 'pl' })) console.log(message);
 * ```
 */
export function validateCharacter(character: Character, rules?: RecordOptions): Finding[] {
  checkCharacter(character);
  return findingsOf(character, readRecordSettings(rules));
}

export function findingsOf(character: Character, settings: RecordSettings): Finding[] {
  const faults: Fault[] = [];
  checkFields(faults, character);
  for (const id of ATTRIBUTE_IDS) checkLimits(faults, id, character.attributes[id]);
  for (const id of SKILL_IDS) checkLimits(faults, id, character.skills[id]);
  checkCounters(faults, character, settings);
  return faults.map((fault) => putIntoWords(fault, settings.language));
}

function checkFields(faults: Fault[], character: Character): void {
  const values = toValues(character);
  for (const [place, field] of layout().entries()) {
    const { type, path, original } = field;
    const value = values[place];
    if (original) {
      const [found, expected] = [value as number | boolean, character[original]];
      if (Object.is(found, expected)) continue;
      faults.push({ code: 'repeat-disagrees', path, found, expected });
    }
    if (type === 'number') checkNumber(faults, field, value as number);
    else if (type === 'text') checkText(faults, path, value as string);
    else if (type === 'lines') {
      for (const [index, line] of (value as string[]).entries()) {
        checkText(faults, path, line, index);
      }
    }
  }
}

function checkNumber(faults: Fault[], { path, min, max }: Field, found: number): void {
  if (!Number.isSafeInteger(found)) faults.push({ code: 'not-whole', path, found });
  else if (found < min || found > max) {
    faults.push({ code: 'out-of-range', path, found, expected: `${Math.max(min, 0)}–${max}` });
  }
}

function checkText(faults: Fault[], path: string, text: string, index?: number): void {
  if (text === '') return;
  const trace = findGarbling(text);
  if (trace) faults.push({ code: 'garbled', path, found: JSON.stringify(trace), index });
  const fault = findTextFault(text);
  if (!fault) return;
  const found = fault.code === 'unencodable' ? showLetter(fault.letter) : undefined;
  faults.push({ code: fault.code, path, found, index });
}

function checkLimits(faults: Fault[], id: TraitId, { min, max, value }: Trait): void {
  if (min <= value && value <= max) return;
  const path = `${traitPath(id)}.value`;
  if (min > max) {
    faults.push({
      code: 'limits-crossed',
      path: `${traitPath(id)}.min`,
      found: min,
      expected: max,
    });
  }
  if (value < min) faults.push({ code: 'below-minimum', path, found: value, expected: min });
  if (value > max) faults.push({ code: 'above-maximum', path, found: value, expected: max });
}

/** A counter is what the player has, so only a record can show that it holds too much. */
function checkCounters(faults: Fault[], character: Character, settings: RecordSettings): void {
  const budgets = budgetsOf(character, settings);
  for (const [budget, path] of COUNTERS) {
    const [found, expected] = [character[path], due(budgets, budget, settings.record)];
    if (found < expected) faults.push({ code: 'counter-differs', path, found, expected });
    if (found > expected && settings.record) faults.push({ code: 'unpaid', path, found, expected });
    if (found < 0) faults.push({ code: 'overspent', path, found: -found });
  }
}

function putIntoWords({ code, path, index, ...fault }: Fault, language: Language): Finding {
  const [found, expected] = [fault.found, fault.expected].map((figure = '') =>
    typeof figure === 'boolean' ? showValue(figure, language) : figure,
  );
  const kind = FINDINGS[code];
  return {
    code,
    severity: kind.severity,
    path: index === undefined ? path : `${path}[${index}]`,
    message: `${fieldName(path, { language })}: ${kind[language](found, expected)}.`,
  };
}
