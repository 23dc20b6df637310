import { escapeControls } from './escape';
import { terminalAt, writeTo } from './streams';

const PATIENCE_MS = 1000;
const TERMINAL_PAUSE_MS = 100;
const ERASE_LINE = '\r\x1b[K';

let dueAt: number | undefined;
let isShown = false;

/**
 * Says on standard error what starts now, once the work has lasted a second. No timer can fire
 * during a step, so one that is known to be long is announced at once.
 */
export function progress(step: string, isLong = false): void {
  const now = Date.now();
  dueAt ??= now + PATIENCE_MS;
  if (now < dueAt && !isLong) return;
  const terminal = terminalAt('stderr');
  const text = escapeControls(`${step}…`);
  isShown = terminal !== undefined;
  const width = (terminal?.columns || 80) - 1;
  writeTo('stderr', isShown ? ERASE_LINE + text.slice(0, width) : `${text}\n`);
  dueAt = now + (isShown ? TERMINAL_PAUSE_MS : PATIENCE_MS);
}

export function clearProgress(): void {
  if (isShown) writeTo('stderr', ERASE_LINE);
  isShown = false;
}
