import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { isTaken, link, writeNewFile } from './atomic';
import { onDisk } from './names';

/** Sheets and pictures can be made again, so they get no backup. */
export function isDisposable(file: string): boolean {
  return /^\.(html|md|bbcode|txt|png|gif)$/i.test(extname(file));
}

export function freeBackupName(file: string): string {
  for (let count = 1; ; count++) {
    const backup = `${file}.bak${count > 1 ? count : ''}`;
    if (!isTaken(backup)) return backup;
  }
}

/** By a link where it can, so that a program that still has the old file open saves into the backup. */
export function keepAs(spare: string, backup: string): void {
  mkdirSync(onDisk(dirname(backup)), { recursive: true });
  if (link(spare, backup)) return;
  writeNewFile(backup, readFileSync(onDisk(spare)), { like: statSync(onDisk(spare)), flush: true });
}
