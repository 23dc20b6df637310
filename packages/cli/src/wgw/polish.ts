import { explainError, type FormatError } from '@x/wgw';
import type { Translation } from '../terminal/say';

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'nie ma takiego pliku ani folderu',
  EACCES: 'brak uprawnień',
  EPERM: 'system nie pozwala na tę operację',
  EEXIST: 'taki plik już istnieje',
  ENOTDIR: 'część ścieżki nie jest folderem',
  ENOSPC: 'brak miejsca na dysku',
  EFBIG: 'plik jest za duży',
  EROFS: 'dysk jest tylko do odczytu',
  EBUSY: 'plik jest używany przez inny program',
  ENAMETOOLONG: 'nazwa jest za długa',
};

const messages = {
  // Every command's
  'error: {}': 'błąd: {}',
  'warning: {}': 'ostrzeżenie: {}',
  '{} (see {} --help)': '{} (zobacz {} --help)',
  '{}; see {}': '{} Zobacz {}',
  'expected {}, found {}': 'oczekiwano: {}; podano {}',
  'there is no option {}': 'nie ma opcji {}',
  '{} takes no value': '{} nie przyjmuje wartości',
  '{} needs a value': '{} wymaga wartości',
  '--{} takes one value, but has "{}" and "{}"': '--{} przyjmuje jedną wartość, a ma "{}" i "{}"',
  '{} is missing': 'brakuje {}',
  '"{}" is one argument too many': '"{}" to o jeden argument za dużo',
  '{} must be {}, but is "{}"': '{}: oczekiwana wartość to {}, a podano "{}"',
  'a number': 'liczba',
  'one of {}': 'jedna z: {}',
  'standard input': 'standardowe wejście',
  'only one file can be standard input': 'tylko jeden plik może być standardowym wejściem',
  'this format is not for a terminal: redirect it, or give -o a file':
    'ten format nie nadaje się do terminala: przekieruj go albo podaj plik w -o',
  '"{}" has no known extension: add --to {}': '"{}" nie ma znanego rozszerzenia: dodaj --to {}',
  '-o is for an edit of one file': '-o służy do zmiany jednego pliku',
  '- can only be the one output': '- może być tylko jedynym wyjściem',
  'exists already. Add --force to overwrite it': 'już istnieje. Dodaj --force, aby go nadpisać',
  'holds more than what would replace it. Give -o another name':
    'zawiera więcej niż to, co miałoby go zastąpić. Podaj inną nazwę w -o',
  '--to {} cannot be written as "{}": name it .{}':
    '--to {} nie można zapisać jako "{}": użyj rozszerzenia .{}',
  'is a folder': 'jest folderem',
  'is not a file': 'nie jest plikiem',
  'is a link to nothing': 'jest dowiązaniem, które do niczego nie prowadzi',
  'is a link that leads out of {}': 'jest dowiązaniem, które prowadzi poza {}',
  'would be written twice, for {} and {}': 'zostałby zapisany dwa razy, z {} i z {}',
  '{}: a second file has this name, in Windows-1250': '{}: inny plik ma tę nazwę w Windows-1250',
  '{}: skipped, since it is not a file': '{}: pominięto, bo to nie jest plik',
  'another program changed it meanwhile. Run the command again':
    'inny program zmienił go w międzyczasie. Uruchom polecenie ponownie',
  'another command is still editing it': 'inne polecenie wciąż go zmienia',
  'the edit lost its lock. Run the command again':
    'zmiana utraciła blokadę pliku. Uruchom polecenie ponownie',
  'note: a command in {} was stopped after it had written everything':
    'uwaga: polecenie w {} przerwano, gdy już wszystko zapisało',
  'note: a command in {} was stopped part-way, and its work has been undone':
    'uwaga: polecenie w {} przerwano w trakcie pracy, więc jego zmiany cofnięto',
  'note: tidied up after a command that was stopped in {}':
    'uwaga: posprzątano po poleceniu przerwanym w {}',
  '{} was saved since, so it stays and may hold the edit. Before, it was {}':
    '{} zapisano później, więc zostaje i może zawierać tę zmianę. Wcześniejszy stan to {}',
  'Waiting for another edit of {}': 'Czekam na koniec innej zmiany pliku {}',
  'Writing {}': 'Zapisuję {}',
  'Wrote {}': 'Zapisano {}',
  'Wrote {}, and kept the old one as {}': 'Zapisano {}, a poprzedni plik zachowano jako {}',
  'Nothing was written': 'Niczego nie zapisano',

  // Options and folders
  'an encoding such as utf-8 or iso-8859-2': 'kodowanie, np. utf-8 lub iso-8859-2',
  'a folder': 'folder',
  '--compact needs -o OUT.html': '--compact wymaga -o OUT.html',
  'from 1 to {}': 'liczba od 1 do {}',
  '--count needs -o FOLDER': '--count wymaga -o FOLDER',
  'a folder needs -o FOLDER and --to {}': 'folder wymaga -o FOLDER oraz --to {}',
  '--target-version is for .wgw output': '--target-version dotyczy tylko zapisu do .wgw',
  '--allow-loss does nothing without --target-version':
    '--allow-loss nic nie zmienia bez --target-version',
  'give --skill-points, --attribute-points or --skills-to-learn':
    'podaj --skill-points, --attribute-points lub --skills-to-learn',
  '{}: skipped, since it is not a character': '{}: pominięto, bo to nie jest postać',
  'has no {} files': 'nie zawiera plików {}',
  ' or ': ' ani ',

  // Campaigns
  'is already part of the campaign in {}': 'należy już do kampanii w {}',
  'exists already. Add --force to change its rules or language':
    'już istnieje. Dodaj --force, aby zmienić zasady lub język',
  'To bring the counters into line with new rules, run wgw recalculate':
    'Aby dostosować liczniki do nowych zasad, uruchom wgw recalculate',
  'If characters here have earned points already, record them with wgw award --as-is':
    'Jeśli postacie zdobyły już jakieś punkty, zapisz je poleceniem wgw award --as-is',
  "--rules differs from {}. To change the campaign's rules, use wgw init --force":
    '--rules różni się od {}. Aby zmienić zasady kampanii, użyj wgw init --force',
  'plays by other rules than {}. Choose with --rules':
    'podlega innym zasadom niż {}. Wybierz je opcją --rules',
  '--as-is takes no points': '--as-is nie przyjmuje punktów',
  'is in no campaign, so it has no record. See wgw init':
    'nie należy do kampanii, więc nie ma rejestru nagród. Zobacz wgw init',

  // Reports
  '{} is a played character, so its counters are not passed on':
    '{} to postać używana w grze, więc jej liczników nie przeniesiono',
  '{} is not a template, so its levels are kept. To drop them, see wgw template':
    '{} nie jest szablonem, więc jego poziomy zachowano. Aby je pominąć, zobacz wgw template',
  '{}: {} "{}" gives way to "{}"': '{}: {} "{}" ustępuje miejsca "{}"',
  'Checking {} of {}': 'Sprawdzam {} z {}',
  'Converting {} of {}': 'Konwertuję {} z {}',
  'Rolling {} of {}': 'Losuję {} z {}',
  'Seed: {}': 'Ziarno: {}',
  '{}: {} (at {})': '{}: {} (pole {})',
  'file|files': 'plik|pliki|plików',
  'error|errors': 'błąd|błędy|błędów',
  'warning|warnings': 'ostrzeżenie|ostrzeżenia|ostrzeżeń',

  // show and fields
  Attributes: 'Cechy',
  Skills: 'Umiejętności',
  Points: 'Punkty',
  'Other fields': 'Inne pola',
  Description: 'Opis',
  'Description (not printed)': 'Opis (nie jest drukowany)',
  'All others': 'Wszystkie pozostałe',
  innate: 'wrodzona',
  'never innate': 'nigdy wrodzona',
  yes: 'tak',
  no: 'nie',
  'for humans only': 'tylko dla ludzi',
  'spent {} of {}': 'wydano {} z {}',
  'spent {} of {} + {} earned in play': 'wydano {} z {} + {} zdobyte w grze',
  'Use any name in a row. Case, accents and spaces do not matter.':
    'Użyj dowolnej nazwy z wiersza. Wielkość liter, ogonki i spacje nie mają znaczenia.',
  'After the name of an attribute or a skill': 'Po nazwie cechy lub umiejętności',
  '.min and .max: its limits, from 0 to 9': '.min i .maks: jej limity, od 0 do 9',
  '.neverInnate: yes makes a skill with a minimum count as learned':
    '.nigdyWrodzona: tak sprawia, że umiejętność z minimum liczy się jako wyuczona',
  '.label: the subject of a numbered skill, which then names it too':
    '.nazwa: dziedzina umiejętności z numerem, która odtąd jest też jej nazwą',
  'yes or no': 'tak lub nie',
  text: 'tekst',
  'up to {}': 'najwyżej {}',
};

export default {
  messages,
  explain(error) {
    const { name, errno, code = '' } = error as NodeJS.ErrnoException;
    if (name === 'FormatError') return explainError(error as FormatError, { language: 'pl' });
    return errno ? (SYSTEM_ERRORS[code] ?? `błąd systemu ${code}`) : undefined;
  },
} satisfies Translation;
