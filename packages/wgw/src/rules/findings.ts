import type { Translated } from '../words/language';

type Figure = number | string;

interface FindingKind extends Translated<(found: Figure, expected: Figure) => string> {
  readonly severity: 'error' | 'warning';
}

/** Each kind of finding, with the words that follow the field's name in its message. */
export const FINDINGS = {
  'not-whole': {
    severity: 'error',
    en: (found) => `${found} is not a whole number`,
    pl: (found) => `${found} nie jest liczbą całkowitą`,
  },
  'out-of-range': {
    severity: 'error',
    en: (found, range) => `${found} is outside the range ${range}`,
    pl: (found, range) => `${found} wykracza poza zakres ${range}`,
  },
  'below-minimum': {
    severity: 'error',
    en: (found, min) => `level ${found} is below the minimum of ${min}`,
    pl: (found, min) => `poziom ${found} jest niższy niż minimum ${min}`,
  },
  'above-maximum': {
    severity: 'error',
    en: (found, max) => `level ${found} is above the maximum of ${max}`,
    pl: (found, max) => `poziom ${found} jest wyższy niż maksimum ${max}`,
  },
  'limits-crossed': {
    severity: 'error',
    en: (found, max) => `${found} is above the maximum of ${max}`,
    pl: (found, max) => `${found} to więcej niż maksimum ${max}`,
  },
  'line-break': {
    severity: 'error',
    en: () => 'the text must be one line',
    pl: () => 'tekst musi mieścić się w jednym wierszu',
  },
  unencodable: {
    severity: 'error',
    en: (letter) => `a .wgw file cannot hold ${letter}`,
    pl: (letter) => `w pliku .wgw nie da się zapisać znaku ${letter}`,
  },
  garbled: {
    severity: 'warning',
    en: (trace) =>
      `${trace} shows that the text was once read or saved in the wrong encoding (UTF-8 and Windows-1250 mixed up), so type it again`,
    pl: (trace) =>
      `${trace} to ślad odczytu lub zapisu w złym kodowaniu (pomylono UTF-8 z Windows-1250), więc wpisz ten tekst ponownie`,
  },
  'repeat-disagrees': {
    severity: 'warning',
    en: (found, original) => `says ${found}, but the field that it repeats says ${original}`,
    pl: (found, original) => `zapisano ${found}, a w powtarzanym polu ${original}`,
  },
  'counter-differs': {
    severity: 'warning',
    en: (found, left) => `the counter says only ${found}, but the rules give ${left}`,
    pl: (found, left) => `licznik wskazuje tylko ${found}, a z zasad wynika ${left}`,
  },
  unpaid: {
    severity: 'warning',
    en: (found, left) =>
      `the counter says ${found}, but the rules and the awards leave ${left}, so a level was not paid for or an award not recorded`,
    pl: (found, left) =>
      `licznik wskazuje ${found}, a z zasad i nagród wynika ${left}, więc nie opłacono poziomu albo nie zapisano nagrody`,
  },
  overspent: {
    severity: 'warning',
    en: (excess) => `overspent by ${excess}`,
    pl: (excess) => `limit przekroczony o ${excess}`,
  },
} as const satisfies Record<string, FindingKind>;

export type FindingCode = keyof typeof FINDINGS;

/** Something that is wrong with a character, or that deserves a look. */
export interface Finding {
  readonly code: FindingCode;
  readonly severity: 'error' | 'warning';
  /** The field, such as `skills.dodge.value`. */
  readonly path: string;
  /** A sentence that starts with the field's name. */
  readonly message: string;
}

/** A finding before it is put into words. */
export interface Fault {
  readonly code: FindingCode;
  readonly path: string;
  readonly found?: Figure | boolean;
  readonly expected?: Figure | boolean;
  /** The line of the description, counted from 0. */
  readonly index?: number;
}
