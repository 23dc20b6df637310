/** A reader under test. Each file in `targets/` exports an array of these as its default. */
export interface FuzzTarget<Model = unknown> {
  readonly name: string;
  /** Small, valid files of our own. Strings are mutated as text, arrays as bytes. */
  readonly samples: () => readonly (Uint8Array | string)[];
  /** Mends a mutated file's checksum or the like, so that the mutation reaches the code behind it. */
  readonly mend?: (bytes: Uint8Array) => Uint8Array;
  /** May throw a `FormatError`, and nothing else. */
  readonly read: (input: Uint8Array | string) => Model;
  /** Throws unless the model is valid: for instance, unless it writes and reads back the same. */
  readonly check: (model: Model) => void;
  /** Inputs past each stated limit, by the limit's name. `read` must refuse each of them. */
  readonly pastLimits: Readonly<Record<string, () => Uint8Array | string>>;
}
