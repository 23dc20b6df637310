/** Throws a `RangeError` that names the argument unless it is a whole number from `min` to `max`. */
export function checkInteger(name: string, value: number, min: number, max: number): void {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, but is ${value}`);
  }
}

/** Throws a `RangeError` that names the argument unless it is finite and from `min` to `max`. */
export function checkNumber(name: string, value: number, min = -Infinity, max = Infinity): void {
  if (!(Number.isFinite(value) && value >= min && value <= max)) {
    throw new RangeError(`${name} must be a finite number from ${min} to ${max}, but is ${value}`);
  }
}
