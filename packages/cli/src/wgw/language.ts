import type { Language } from '@x/wgw';
import { speak } from '../terminal/say';

/** By POSIX's order of precedence. Windows sets none of these. */
export function localeLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const isWindows = process.platform === 'win32';
  const locale =
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (isWindows ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  return /^pl(?![a-z])/i.test(locale) ? 'pl' : 'en';
}

export async function speakIn(language: string): Promise<void> {
  speak(language === 'pl' ? (await import('./polish')).default : undefined);
}
