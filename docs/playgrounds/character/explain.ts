import { FormatError, fieldName, type Language } from '@x/wgw';
import { FIELDS } from './fields';
import { WORDS } from './words';

const CAUSES: Record<string, Record<Language, string>> = {
  truncated: { en: 'The file ends too early.', pl: 'Plik kończy się za wcześnie.' },
  'bad-field': { en: 'A value is missing or wrong.', pl: 'Brakuje wartości albo jest błędna.' },
  'out-of-range': { en: 'A count is impossible.', pl: 'Liczba wierszy jest niemożliwa.' },
  'trailing-content': { en: 'The file goes on past its end.', pl: 'Plik ma nadmiarowe wiersze.' },
  'too-large': { en: 'The file is too large.', pl: 'Plik jest za duży.' },
  'bad-json': { en: 'The file is not valid JSON.', pl: 'To nie jest poprawny JSON.' },
  'unsupported-version': { en: 'The file is too new.', pl: 'Plik jest w nowszym formacie.' },
  'line-break': { en: 'The text must be one line.', pl: 'Tekst musi mieć jeden wiersz.' },
  unencodable: {
    en: 'A .wgw file cannot hold one of the letters, though JSON can.',
    pl: 'Jednego ze znaków nie da się zapisać w pliku .wgw, ale można w JSON.',
  },
};

/** The cause and the place of an error, in a player's words. */
export function explain(error: unknown, language: Language): string {
  if (!(error instanceof FormatError && error.code in CAUSES)) return (error as Error).message;
  const { code, line, path } = error;
  const words = WORDS[language];
  const field = Object.values(FIELDS).find((known) => path?.startsWith(known.path));
  const name = field ? fieldName(field.path, { language }) : path;
  return [
    CAUSES[code][language],
    line && `${words.line} ${line}.`,
    name && `${words.field}: ${name}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
