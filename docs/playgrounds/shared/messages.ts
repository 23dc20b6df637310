import { shallowRef } from 'vue';
import { finishTyping } from './typing';

export interface Message {
  readonly text: string;
  readonly isProblem: boolean;
  /** The library's own words, which stay folded away. */
  readonly detail?: string;
}

const NOTICE_MS = 6000;

/** What `MessageBar` shows. */
export const messages = shallowRef<readonly Message[]>([]);

/** A warning that outlasts edits and attempts, until its cause is gone or it is dismissed. */
export const standingWarning = shallowRef<Message>();

/** Tells what has happened, for a few seconds. */
export function notify(text: string): void {
  const notice = { text, isProblem: false };
  show(notice);
  setTimeout(() => {
    messages.value = messages.value.filter((message) => message !== notice);
  }, NOTICE_MS);
}

/** Tells what went wrong, until it is dismissed or the next attempt begins. */
export function complain(text: string, detail?: string): void {
  show({ text, isProblem: true, detail });
}

export function withdraw(text: string): void {
  messages.value = messages.value.filter((message) => message.text !== text);
}

export function clearMessages(): void {
  messages.value = [];
}

/**
 * Runs an action, unless a field holds a number that it refuses. If the action throws, shows `lead`,
 * such as "Cannot save a.wgw", and the cause.
 */
export async function attempt(
  lead: string,
  action: () => unknown,
  explain = (error: Error): string => error.message,
): Promise<void> {
  if (!finishTyping()) return;
  clearMessages();
  try {
    await action();
  } catch (error) {
    complain(`${lead}. ${explain(error as Error)}`);
  }
}

function show(message: Message): void {
  messages.value = [...messages.value.filter(({ text }) => text !== message.text), message];
}
