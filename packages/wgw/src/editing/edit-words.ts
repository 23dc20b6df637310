import type { Translated } from '../words/language';

const en = {
  notAnEdit: (edit: string): string => `An edit must be like Will=3 or Dodge+=1, but is ${edit}`,
  unknown: (name: string): string => `There is no field ${name}`,
  suggestion: (nearest: string): string => `. Did you mean ${nearest}?`,
  notNumber: (name: string, text: string): string =>
    `${name} must be a whole number, but is ${text}`,
  notFlag: (name: string, text: string): string => `${name} must be yes or no, but is ${text}`,
  outOfRange: (name: string, min: number, max: number, value: number): string =>
    `${name} must be ${min > -Infinity ? `from ${min} to` : 'at most'} ${max}, but would be ${value}`,
  toSubtract: (edit: string): string => `. To subtract, write ${edit}`,
  noSums: (name: string, operator: string): string =>
    `${name} is not a number, so it takes = and not ${operator}=`,
};

/** What a typed edit is refused with. */
export const EDIT_WORDS: Translated<typeof en> = {
  en,
  pl: {
    notAnEdit: (edit) => `Zmiana musi mieć postać Wola=3 albo Unik+=1, a podano ${edit}`,
    unknown: (name) => `Nie ma pola ${name}`,
    suggestion: (nearest) => `. Czy chodzi o ${nearest}?`,
    notNumber: (name, text) => `${name}: potrzebna jest liczba całkowita, a podano ${text}`,
    notFlag: (name, text) => `${name}: wpisz tak albo nie, a podano ${text}`,
    outOfRange: (name, min, max, value) =>
      `${name}: dozwolone jest ${min > -Infinity ? `od ${min} do` : 'najwyżej'} ${max}, a wychodzi ${value}`,
    toSubtract: (edit) => `. Aby odjąć, napisz ${edit}`,
    noSums: (name, operator) => `${name} nie jest liczbą, więc przyjmuje =, a nie ${operator}=`,
  },
};
