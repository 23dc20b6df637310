export const MOD_MAGIC = 'LBAMOD';

/** Whether the bytes from `offset` on spell this ASCII text. */
export function hasSignature(data: Uint8Array, offset: number, text: string): boolean {
  return [...text].every((letter, index) => data[offset + index] === letter.charCodeAt(0));
}
