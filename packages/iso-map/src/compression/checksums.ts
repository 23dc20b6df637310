import crc from 'crc-32';

/** The largest prime below 2¹⁶ (RFC 1950, 8.2). */
const ADLER_MODULUS = 65_521;
/** Few enough bytes that neither of Adler's sums outgrows a small integer. */
const ADLER_BATCH = 2048;

export function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let i = 0; i < bytes.length; ) {
    for (const end = Math.min(i + ADLER_BATCH, bytes.length); i < end; i++) {
      low += bytes[i];
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return high * 2 ** 16 + low;
}

export function crc32(bytes: Uint8Array): number {
  return crc.buf(bytes) >>> 0;
}
