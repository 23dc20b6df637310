/** 24 well-mixed bits that depend on the place alone. */
export function scatter(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2f) ^ Math.imul(y + 1, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8;
}
