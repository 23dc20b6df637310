/** Throws a `RangeError` that names the argument unless it is one of the choices. */
export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (!choices.includes(value as string)) {
    throw new RangeError(`${name} must be one of ${choices.join(', ')}, but is ${quote(value)}`);
  }
}

/** A value as a message shows it: text is quoted, and cut short. */
export function quote(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}
