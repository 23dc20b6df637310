/** Throws a `RangeError` that names the argument unless it is a whole number from `min` to `max`. */
export function checkInteger(name: string, value: number, min: number, max: number): void {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    throw new RangeError(
      `${name} must be a whole number from ${min} to ${max}, but is ${showArgument(value)}`,
    );
  }
}

/** Throws a `RangeError` that names the argument unless it is finite and from `min` to `max`. */
export function checkNumber(name: string, value: number, min = -Infinity, max = Infinity): void {
  if (!(Number.isFinite(value) && value >= min && value <= max)) {
    throw new RangeError(
      `${name} must be a finite number from ${min} to ${max}, but is ${showArgument(value)}`,
    );
  }
}

/** Throws a `TypeError` that names the argument unless it is true or false. */
export function checkBoolean(name: string, value: boolean): void {
  if (typeof value !== 'boolean') refuseArgument(name, 'true or false', value);
}

/**
 * Throws a `TypeError` for one option given in place of them all, such as `'pl'` or a palette,
 * which would be ignored. A number passes, since `items.map(call)` gives each call an index.
 */
export function checkOptions(options: unknown, name = 'options'): void {
  if (options === undefined || typeof options === 'number') return;
  if (typeof options !== 'object' || options === null || Symbol.iterator in options) {
    refuseArgument(name, 'an object', options);
  }
}

/** Throws a `TypeError` for an argument of the wrong kind. `expected` is such as `a map`. */
export function refuseArgument(name: string, expected: string, value: unknown): never {
  const isObject = Object(value) === value;
  const found = isObject ? Object.prototype.toString.call(value) : showArgument(value);
  throw new TypeError(`${name} must be ${expected}, but is ${found}`);
}

/** A value as a message shows it. Text is quoted, so that "5" does not pass for 5. */
export function showArgument(value: unknown): unknown {
  return typeof value === 'string' ? `"${value}"` : value;
}
