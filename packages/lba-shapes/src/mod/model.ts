import type { Method } from '../lzss/tokens';
import type { Shape } from '../shapes/model';

/** What a mod's maker tells its players. */
export interface ModDetails {
  readonly name?: string;
  readonly author?: string;
  readonly description?: string;
}

/** What turns one archive into another. Every checksum is a CRC-32 of unpacked content. */
export interface Mod<Data = Uint8Array> extends ModDetails {
  readonly base: ModBase;
  /** How many slots the modded archive has. */
  readonly slots: number;
  readonly entries: readonly EntryChange<Data>[];
  readonly shapes: readonly ShapeChange[];
}

/** Enough of the original archive to know it again, and nothing to rebuild it from. */
export interface ModBase {
  readonly slots: number;
  /** One for each of up to 64 equal ranges of slots, leaving out what the mod changes, and shapes. */
  readonly checksums: readonly number[];
}

export interface EntryChange<Data = Uint8Array> {
  readonly slot: number;
  /** The checksum of the slot in the original, or `null` if it was blank or absent. */
  readonly before: number | null;
  readonly after: number | null;
  /** The entry and its hidden entries. There are none for a slot made blank, or with `sameAs`. */
  readonly records: readonly RecordPatch<Data>[];
  /** An earlier changed slot whose entry this one shares. */
  readonly sameAs?: number;
}

export interface RecordPatch<Data = Uint8Array> {
  readonly method: Method;
  /** The record of the original that `data` is a difference from: 0 is the entry, 1 its first hidden one. */
  readonly source?: { readonly slot: number; readonly record: number };
  /** With a `source`, a delta in Fossil's format, which may be empty for a plain copy. Else the content. */
  readonly data: Data;
  /** For a large record: where in `data` each delta after the first starts. Their results are joined. */
  readonly splits?: readonly number[];
}

/** A shape of LBA2's `RESS.HQR`. */
export interface ShapeChange {
  readonly index: number;
  /** The checksum of the original shape, or `null` for an added one. */
  readonly before: number | null;
  readonly shape: Shape | BorrowedShape;
}

/** A shape with one of the game's outlines, which a mod names and does not hold. */
export interface BorrowedShape {
  readonly color: number;
  /** The shape of the original that has its points and lines. */
  readonly outlineOf: number;
  /** Of the whole shape, in this colour. */
  readonly checksum: number;
}

export const MOD_LIMITS = {
  /** Of a mod file, and of all that it holds or makes, once unpacked. */
  bytes: 536_870_912,
  /** Of the JSON in it that lists the changes. */
  indexBytes: 33_554_432,
  /** Of what one delta makes. A larger record takes several. */
  deltaBytes: 16_777_216,
} as const;

export const BASE_RANGES = 64;
