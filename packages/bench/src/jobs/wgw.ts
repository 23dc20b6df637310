import * as wgw from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import { toHtml, toMarkdown } from '@x/wgw/sheet';
import { expectThat, type Job, type Rival } from '../harness/job';
import { makeCharacters } from '../inputs/characters';

type Character = wgw.Character;

interface Size {
  readonly name: string;
  readonly make: () => Character[];
}

const ONE: Size = { name: '1 character', make: () => makeCharacters(1) };
const MANY: Size = { name: '10,000 characters', make: () => makeCharacters(10_000) };
const LONG: Size = { name: '18,000 lines of description', make: () => makeCharacters(1, 18_000) };

/** One function's work on one character. */
interface Work<Input, Output> {
  readonly input: (character: Character) => Input;
  readonly run: (input: Input) => Output;
  readonly isRight: (output: Output, character: Character) => boolean;
  readonly baseline?: Omit<Rival, 'run'> & { readonly run: (input: Input) => unknown };
}

function jobs<Input, Output>(name: string, sizes: Size[], work: Work<Input, Output>): Job[] {
  const { run, isRight, baseline } = work;
  return sizes.map((size) => ({
    name: `${name}, ${size.name}`,
    setup: () => {
      const characters = size.make();
      const inputs = characters.map(work.input);
      const onEach = (task: (input: Input) => unknown) => (): unknown => {
        let last: unknown;
        for (const input of inputs) last = task(input);
        return last;
      };
      return {
        ours: onEach(run),
        rivals: baseline ? [{ ...baseline, run: onEach(baseline.run) }] : [],
        check: () => {
          const right = inputs.every((input, index) => isRight(run(input), characters[index]));
          expectThat(right, `${name} is right for every character`);
          return undefined;
        },
      };
    },
  }));
}

const itself = (character: Character): Character => character;
const same = (a: Character, b: Character): boolean => wgw.diffCharacters(a, b).length === 0;
const decoder = new TextDecoder('windows-1250');

export default [
  ...jobs('decodeWgw', [ONE, MANY, LONG], {
    input: (character) => wgw.encodeWgw(character),
    run: wgw.decodeWgw,
    isRight: same,
    baseline: {
      name: 'TextDecoder, split and Number',
      run: (bytes) => decoder.decode(bytes).split('\r\n').map(Number),
      target: 1 / 3,
    },
  }),
  ...jobs('encodeWgw', [ONE, MANY, LONG], {
    input: itself,
    run: wgw.encodeWgw,
    isRight: (bytes, { name }) => decoder.decode(bytes).split('\r\n')[307] === name,
  }),
  ...jobs('validateCharacter', [ONE, MANY], {
    input: (character) => ({ ...character, skillPointsLeft: 99 }),
    run: wgw.validateCharacter,
    isRight: (findings) => findings.some(({ path }) => path === 'skillPointsLeft'),
  }),
  ...jobs('setLevel', [ONE, MANY], {
    input: itself,
    run: (character) => wgw.setLevel(character, 'dodge', 4),
    isRight: (edited) => edited.skills.dodge.value === 4 && same(edited, wgw.recalculate(edited)),
  }),
  ...jobs('toTemplate and fromTemplate', [ONE, MANY], {
    input: itself,
    run: (character) => wgw.fromTemplate(wgw.toTemplate(character)),
    isRight: (started, { attributes }) => started.attributes.will.min === attributes.will.value,
  }),
  ...jobs('diffCharacters', [ONE, MANY], {
    input: (character) => [character, { ...character, name: '' }],
    run: ([before, after]) => wgw.diffCharacters(before, after),
    isRight: (changes) => changes.length === 1 && changes[0].path === 'name',
  }),
  ...jobs('toJson', [ONE, MANY], {
    input: itself,
    run: toJson,
    isRight: (json, character) => same(JSON.parse(json), character),
    baseline: { name: 'JSON.stringify, unchecked', run: (value) => JSON.stringify(value, null, 2) },
  }),
  ...jobs('fromJson', [ONE, MANY], {
    input: (character) => toJson(character),
    run: fromJson,
    isRight: same,
    baseline: { name: 'JSON.parse, unchecked', run: JSON.parse },
  }),
  ...[toHtml, toMarkdown].flatMap((toSheet) =>
    jobs(toSheet === toHtml ? 'toHtml' : 'toMarkdown', [ONE, MANY, LONG], {
      input: itself,
      run: toSheet,
      isRight: (sheet, { name, description }) =>
        sheet.includes(name) && sheet.includes(description[0]),
    }),
  ),
] satisfies Job[];
