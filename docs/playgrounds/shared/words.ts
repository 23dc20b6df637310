import { computed, ref } from 'vue';

const en = {
  undo: 'Undo',
  redo: 'Redo',
  dismiss: 'Dismiss',
  details: 'Details',
  drafts: 'Drafts',
  noDrafts: 'There are none yet. Your first edit makes one.',
  openNow: 'open now',
  earlier: (count: number): string => `Earlier versions (${count})`,
  newDraft: 'Start again from the sample',
  remove: 'Delete',
  confirmRemoval: (label: string): string => `Delete the draft "${label}" for good?`,
  leaveUnstored: 'The open work could not be stored, and will be lost. Go on?',
  close: 'Close',
  safety: {
    persistent: 'This browser keeps your drafts until you delete them.',
    evictable: 'This browser keeps drafts but may clear them, so download what matters.',
    failing: 'This browser cannot keep a draft, so download your work before you leave.',
  },
  cannotListDrafts: 'Cannot reach the drafts',
  cannotRestoreDraft: 'Cannot bring back your draft',
  cannotOpen: 'Cannot open',
  opens: 'This page opens',
  unreadable: 'It cannot be read. If it is a folder, drop the files in it.',
  empty: 'The file is empty.',
  picture: 'It is a picture.',
  compressed: 'It is a compressed folder or an office document.',
  pdf: 'It is a PDF document.',
  cutShort: 'The file is cut short, or is of another kind.',
  tooLarge: 'The file is too large.',
  damaged: 'The file is damaged, or is of another kind.',
  range: (min: number, max: number): string => {
    if (min === -Infinity) return max === Infinity ? '' : `up to ${max}`;
    return max === Infinity ? `from ${min} up` : `from ${min} to ${max}`;
  },
  refused: (label: string, range: string, value: number): string =>
    `${label} must be a whole number${range && ` ${range}`}. Correct it, or dismiss this to keep ${value}.`,
};

const pl: typeof en = {
  undo: 'Cofnij',
  redo: 'Ponów',
  dismiss: 'Zamknij',
  details: 'Szczegóły',
  drafts: 'Szkice',
  noDrafts: 'Jeszcze ich nie ma. Pierwsza zmiana utworzy szkic.',
  openNow: 'teraz otwarty',
  earlier: (count) => `Wcześniejsze wersje (${count})`,
  newDraft: 'Zacznij od nowa, od przykładu',
  remove: 'Usuń',
  confirmRemoval: (label) => `Usunąć szkic „${label}” na zawsze?`,
  leaveUnstored: 'Otwartej pracy nie udało się zachować, więc przepadnie. Kontynuować?',
  close: 'Zamknij',
  safety: {
    persistent: 'Przeglądarka zachowa szkice, dopóki ich nie usuniesz.',
    evictable: 'Przeglądarka zachowuje szkice, ale może je skasować. Pobierz to, co ważne.',
    failing: 'Ta przeglądarka nie zachowa szkicu, więc pobierz swoją pracę przed wyjściem.',
  },
  cannotListDrafts: 'Nie można odczytać szkiców',
  cannotRestoreDraft: 'Nie można przywrócić szkicu',
  cannotOpen: 'Nie można otworzyć',
  opens: 'Ta strona otwiera',
  unreadable: 'Nie da się go odczytać. Jeśli to folder, upuść pliki, które zawiera.',
  empty: 'Plik jest pusty.',
  picture: 'To jest obraz.',
  compressed: 'To jest skompresowany folder albo dokument biurowy.',
  pdf: 'To jest dokument PDF.',
  cutShort: 'Plik jest ucięty albo jest innego rodzaju.',
  tooLarge: 'Plik jest za duży.',
  damaged: 'Plik jest uszkodzony albo jest innego rodzaju.',
  range: (min, max) =>
    [min > -Infinity && `od ${min}`, max < Infinity && `do ${max}`].filter(Boolean).join(' '),
  refused: (label, range, value) =>
    `${label}: wpisz liczbę całkowitą${range && ` ${range}`}. Popraw ją albo zamknij ten komunikat, a zostanie ${value}.`,
};

/** The language of the open page. One that changes it sets it back when it closes. */
export const language = ref<'en' | 'pl'>('en');

/** What the shared controls say. */
export const words = computed(() => ({ en, pl })[language.value]);
