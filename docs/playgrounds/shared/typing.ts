/** A field whose text has been changed, and has not yet become its value. */
export interface Typing {
  /** Makes the text the value, or complains of it and returns `false`. */
  commit(): boolean;
  /** Shows the value again. */
  discard(): void;
  focus(): void;
}

const unfinished = new Set<Typing>();

/** Every button is an action, so none has to ask for itself. */
function guardButtons(event: Event): void {
  const button = (event.target as Element).closest('.playground button:not([data-despite-typing])');
  if (!button || finishTyping()) return;
  event.preventDefault();
  event.stopPropagation();
}

export function beginTyping(field: Typing): void {
  unfinished.add(field);
  addEventListener('click', guardButtons, true);
}

export function endTyping(field: Typing): void {
  unfinished.delete(field);
  if (unfinished.size === 0) removeEventListener('click', guardButtons, true);
}

/** Takes what has been typed. If a field refuses it, goes to that field and returns `false`. */
export function finishTyping(): boolean {
  const refused = [...unfinished].find((field) => !field.commit());
  refused?.focus();
  return !refused;
}

/** Gives up what has been typed. Returns whether there was anything. */
export function discardTyping(): boolean {
  const fields = [...unfinished];
  for (const field of fields) field.discard();
  return fields.length > 0;
}
