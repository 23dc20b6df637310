import { UsageError } from './errors';

export interface Option<Value> {
  readonly help: string;
  readonly short?: string;
  /** Stands for the value in the help. A flag has none. */
  readonly placeholder?: string;
  /** `texts` has an item for each time that the option was given. */
  readonly parse: (texts: readonly string[], name: string) => Value;
}

export function flag(help: string, short?: string): Option<boolean> {
  return { help, short, parse: (texts) => texts.length > 0 };
}

/** An option with a value. If it is given twice, the last counts. */
export function valued<Value>(
  placeholder: string,
  help: string,
  parse: (text: string, name: string) => Value,
): Option<Value | undefined> {
  return {
    help,
    placeholder,
    parse: (texts, name) => (texts.length ? parse(texts[texts.length - 1], name) : undefined),
  };
}

export function text(placeholder: string, help: string): Option<string | undefined> {
  return valued(placeholder, help, (value, name) => value || refuse(name, placeholder, value));
}

export function repeated(placeholder: string, help: string): Option<readonly string[]> {
  return { help, placeholder, parse: (texts) => texts };
}

export function number(placeholder: string, help: string): Option<number | undefined> {
  return valued(placeholder, help, (value, name) =>
    /^-?(\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : refuse(name, 'a number', value),
  );
}

export function choice<const Value extends string | number>(
  choices: readonly Value[],
  help: string,
): Option<Value | undefined> {
  return valued(
    choices.join('|'),
    help,
    (value, name) =>
      choices.find((it) => `${it}` === value.toLowerCase()) ??
      refuse(name, `one of ${choices.join(', ')}`, value),
  );
}

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return {
    ...option,
    parse(texts, name) {
      const value = option.parse(texts, name);
      if (value !== undefined) return value;
      throw new UsageError(
        `${option.short ? `-${option.short}` : name} ${option.placeholder} is missing`,
      );
    },
  };
}

export function outputOption(placeholder: string, help: string): Option<string | undefined> {
  return { ...text(placeholder, help), short: 'o' };
}

export const force = flag('Overwrite files that exist', 'f');

export function refuse(name: string, expected: string, found: string): never {
  throw new UsageError(`${name} must be ${expected}, but is "${found}"`);
}
