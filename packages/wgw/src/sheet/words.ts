import type { Translated } from '../words/language';

const en = {
  sheet: 'Character sheet',
  party: 'Party',
  characters: 'Characters',
  attributes: 'Attributes',
  skills: 'Skills',
  otherSkills: 'Other skills',
  innate: 'innate',
  points: 'Points',
  innatePointsLeft: 'Innate points left',
  earned: 'earned in play',
  wounds: 'Wounds',
  equipment: 'Equipment and notes',
  newSkills: 'New open skills',
};

export type SheetWords = typeof en;

export const SHEET_WORDS: Translated<SheetWords> = {
  en,
  pl: {
    sheet: 'Karta postaci',
    party: 'Drużyna',
    characters: 'Postacie',
    attributes: 'Cechy',
    skills: 'Umiejętności',
    otherSkills: 'Inne umiejętności',
    innate: 'wrodzona',
    points: 'Punkty',
    innatePointsLeft: 'Pozostałe punkty na wrodzone',
    earned: 'zdobyte w grze',
    wounds: 'Rany',
    equipment: 'Ekwipunek i notatki',
    newSkills: 'Nowe umiejętności',
  },
};
