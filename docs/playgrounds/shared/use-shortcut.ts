import { finishTyping } from './typing';
import { useListener } from './use-listener';

/** The key that is pressed with Ctrl or ⌘, such as `s` or `shift+z`. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  // AltGr, with which Polish types ż and ś, counts as Ctrl and Alt on Windows.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  return `${event.shiftKey ? 'shift+' : ''}${event.key?.toLowerCase()}`;
}

/** Runs the action on Ctrl or ⌘ with the key. What has been typed into a field counts first. */
export function useShortcut(key: string, action: () => void): void {
  useListener('keydown', (event) => {
    if (shortcutOf(event) !== key) return;
    event.preventDefault();
    if (finishTyping()) action();
  });
}
