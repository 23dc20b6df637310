import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { FormatError } from '@x/core';
import { FileError, UsageError, withFile } from '../command/errors';
import { say } from '../terminal/say';
import { onDisk, realPath } from './names';
import { settleFolder } from './recover';
import { whenReady } from './when-ready';

const CHUNK_BYTES = 65536;

/** By real path. */
const filesRead = new Map<string, Buffer>();
/** A pipe gives its bytes only once, and a verb may have to start again. */
const streamsRead = new Map<string, Buffer>();
let isStdinRead = false;

/** Reads a file, or standard input for `-`, and decodes it. A larger file is refused unread. */
export function readInput<Model>(
  file: string,
  maxBytes: number,
  decode: (bytes: Buffer) => Model,
): Model {
  if (file === '-' && isStdinRead) throw new UsageError(say`only one file can be standard input`);
  isStdinRead ||= file === '-';
  return withFile(file, () => decode(streamsRead.get(file) ?? readBytes(file, maxBytes)));
}

/** What the file at this real path held when this run first read it. */
export function bytesWhenRead(path: string): Buffer | undefined {
  return filesRead.get(path);
}

/** For a verb that starts again. */
export function forgetInputs(): void {
  filesRead.clear();
  isStdinRead = false;
}

/** In lower case, without the dot. */
export function extensionOf(file: string): string {
  return extname(file).slice(1).toLowerCase();
}

function readBytes(file: string, maxBytes: number): Buffer {
  const path = file === '-' ? undefined : realPath(file);
  if (path) settleFolder(dirname(path));
  const descriptor = path ? openSync(onDisk(file), 'r') : 0;
  try {
    const stats = fstatSync(descriptor);
    if (stats.isDirectory()) throw new FileError(file, say`is a folder`);
    checkSize(stats.size, maxBytes);
    const bytes = stats.isFile() ? readFileSync(descriptor) : readStream(descriptor, maxBytes);
    if (!path || !stats.isFile()) streamsRead.set(file, bytes);
    else if (!filesRead.has(path)) filesRead.set(path, bytes);
    return bytes;
  } finally {
    if (path) closeSync(descriptor);
  }
}

function checkSize(size: number, maxBytes: number): void {
  if (size > maxBytes)
    throw new FormatError('too-large', `Expected at most ${maxBytes} bytes, found more`);
}

function readStream(descriptor: number, maxBytes: number): Buffer {
  const chunk = Buffer.alloc(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  for (let size = 0; ; ) {
    const length = whenReady(() => readSync(descriptor, chunk));
    if (length === 0) return Buffer.concat(chunks);
    size += length;
    checkSize(size, maxBytes);
    chunks.push(Buffer.from(chunk.subarray(0, length)));
  }
}
