/** A number or a text. The number 42 and the text `'42'` are the same seed. */
export type Seed = number | string;

/** Draws the next whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** 32 well-mixed bits for each pair of key and value, by integer arithmetic alone. */
export function hash(key: number, value: number): number {
  let bits = key ^ Math.imul(value, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** The 32-bit key from which all of a seed's numbers come. */
export function keyOf(seed: Seed): number {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    const Fault = typeof seed === 'number' ? RangeError : TypeError;
    throw new Fault(`seed must be a finite number or a string, but is ${seed}`);
  }
  const text = `${seed}`;
  let key = 1;
  for (let i = 0; i < text.length; i++) key = hash(key, text.charCodeAt(i));
  return key;
}

export function createRandom(key: number): Random {
  let draws = 0;
  return (bound) => Math.floor(((hash(key, draws++) >>> 0) / 0x100000000) * bound);
}
