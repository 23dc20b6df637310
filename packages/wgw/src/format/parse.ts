const ZERO = 48;

/** The whole number in the text, which may have spaces round it, or `undefined`. */
export function parseWhole(text: string): number | undefined {
  // Nearly every line of a file is one digit.
  const digit = text.length === 1 ? text.charCodeAt(0) - ZERO : -1;
  if (digit >= 0 && digit <= 9) return digit;
  const number = /^\s*[-+]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  // Adding 0 turns -0 into 0.
  return Number.isSafeInteger(number) ? number + 0 : undefined;
}

/** 0 is no. The program writes yes as -1 on some lines and 1 on others, and people mix them up. */
export function parseFlag(text: string): boolean | undefined {
  const number = parseWhole(text);
  return number === undefined || Math.abs(number) > 1 ? undefined : number !== 0;
}

/** The text in NFC, where an accented letter is one character, as in Windows-1250. */
export function compose(text: string): string {
  // Nothing below U+0300 composes.
  if (!/[\u0300-\uFFFF]/.test(text)) return text;
  // No language piles up so many marks, and sorting a pile takes quadratic time.
  return /\p{M}{32}/u.test(text) ? text : text.normalize('NFC');
}
