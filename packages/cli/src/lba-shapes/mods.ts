import { decodeHqr, type Hqr } from '@x/lba-shapes/hqr';
import { decodeMod, isModFile, MOD_LIMITS, type Mod } from '@x/lba-shapes/mod';
import { UsageError } from '../command/errors';
import { readInput } from '../files/input';
import { MAX_BYTES } from './read';

/** The ARCHIVE that comes before the mods on a command line. */
export function readTarget(file: string): Hqr {
  return readInput(file, MAX_BYTES, (bytes) => {
    if (isModFile(bytes)) throw new UsageError(`${file} is a mod: give the ARCHIVE first`);
    return decodeHqr(bytes);
  });
}

export function readMod(file: string): Mod {
  return readInput(file, MOD_LIMITS.bytes, decodeMod);
}

/** Lines for whichever of its name, author and description a mod has. */
export function describeDetails({ name, author, description }: Mod): string[] {
  return Object.entries({ Name: name, Author: author, Description: description }).flatMap(
    ([label, text]) =>
      text ? `${label}: ${text}`.split(/\r?\n/).map((line, at) => (at ? `  ${line}` : line)) : [],
  );
}
