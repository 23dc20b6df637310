/** `fault` says what is wrong with packed data. The caller of the unpacker adds the place. */
export function ensure(condition: boolean, fault: string): asserts condition {
  if (!condition) throw new Error(fault);
}
