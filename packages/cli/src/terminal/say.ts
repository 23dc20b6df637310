/** A command's messages in another language. */
export interface Translation {
  /** By the English, with {} for each value. A translation takes the values in the same order. */
  readonly messages: Readonly<Record<string, string>>;
  /** Words for an error of a library or of the system, if there are any. */
  readonly explain: (error: unknown) => string | undefined;
}

let translation: Translation | undefined;

export function speak(language?: Translation): void {
  translation = language;
}

/** Tags a message that a command may translate, as gettext does. */
export function say(english: TemplateStringsArray, ...values: unknown[]): string {
  const parts = translation?.messages[english.join('{}')]?.split('{}') ?? english;
  return String.raw({ raw: parts }, ...values);
}

export function translateError(error: unknown): string | undefined {
  return translation?.explain(error);
}
