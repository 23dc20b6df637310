/** Puts off making a constant until its first use, so that an import does no work. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
