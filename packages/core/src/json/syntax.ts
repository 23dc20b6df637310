import { FormatError } from '../format-error';

const MAX_DEPTH = 256;

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
/** An escape, or a run of anything but quotes, backslashes and control characters. */
const STRING_PART = /[ !#-[\]-\uFFFF]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}/y;

/** `JSON.parse` that throws a `FormatError` with the line, and refuses nesting over 256 deep. */
export function parseJson(text: string): unknown {
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    explainSyntaxError(text);
    throw error;
  }
}

/** Each open bracket costs the parser memory, and costs whatever walks the result its stack. */
function checkDepth(text: string): void {
  const marks = /["\\[\]{}]/g;
  let depth = 0;
  let inString = false;
  while (marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '\\') marks.lastIndex++;
    else if (mark === '"') inString = !inString;
    else if (!inString) depth += mark === '[' || mark === '{' ? 1 : -1;
    if (depth > MAX_DEPTH) {
      const problem = `Expected JSON nested at most ${MAX_DEPTH} deep, found more`;
      throw new FormatError('too-large', problem, { line: lineAt(text, marks.lastIndex - 1) });
    }
  }
}

/** Walks the text to its first fault and throws, since engines do not reliably say where it is. */
function explainSyntaxError(text: string): void {
  let offset = 0;

  function match(pattern: RegExp): boolean {
    pattern.lastIndex = offset;
    if (!pattern.test(text)) return false;
    offset = pattern.lastIndex;
    return true;
  }

  function take(mark: string): boolean {
    match(SPACE);
    if (text[offset] !== mark) return false;
    offset++;
    return true;
  }

  function fail(expected: string): never {
    const next = JSON.stringify(text.slice(offset, offset + 20).replace(/(?!^)[\r\n].*/s, ''));
    const found = offset < text.length ? next : 'the end of the text';
    const place = { line: lineAt(text, offset) };
    throw new FormatError('bad-json', `Expected ${expected} in the JSON, found ${found}`, place);
  }

  function skipString(): void {
    while (match(STRING_PART));
    if (text[offset] !== '"') fail('a closing quote or a valid escape');
    offset++;
  }

  function skipMember(): void {
    if (!take('"')) fail('a name in double quotes');
    skipString();
    if (!take(':')) fail('":"');
    skipValue();
  }

  function skipList(skipItem: () => void, close: string): void {
    if (take(close)) return;
    do skipItem();
    while (take(','));
    if (!take(close)) fail(`"," or "${close}"`);
  }

  function skipValue(): void {
    if (take('{')) skipList(skipMember, '}');
    else if (take('[')) skipList(skipValue, ']');
    else if (take('"')) skipString();
    else if (!match(SCALAR)) fail('a value');
  }

  skipValue();
  match(SPACE);
  if (offset < text.length) fail('nothing more');
}

function lineAt(text: string, offset: number): number {
  const lineEnds = /\r\n?|\n/g;
  let line = 1;
  while (lineEnds.test(text) && lineEnds.lastIndex <= offset) line++;
  return line;
}
