import { fstatSync, writeSync } from 'node:fs';
import { withFile } from '../command/errors';
import type { Content } from '../files/atomic';
import { whenReady } from '../files/when-ready';

export type StreamName = 'stdout' | 'stderr';

const DESCRIPTORS = { stdout: 1, stderr: 2 };

/** The stream if it is a terminal. Node's streams are slow to load, so pipes and files skip them. */
export function terminalAt(name: StreamName): NodeJS.WriteStream | undefined {
  const isDevice = fstatSync(DESCRIPTORS[name]).isCharacterDevice();
  return isDevice && process[name].isTTY ? process[name] : undefined;
}

export function writeTo(name: StreamName, content: Content): void {
  const terminal = terminalAt(name);
  if (terminal) {
    terminal.write(content);
    return;
  }
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  withFile('standard output', () => {
    try {
      for (let done = 0; done < bytes.length; ) {
        done += whenReady(() => writeSync(DESCRIPTORS[name], bytes, done));
      }
    } catch (error) {
      // A reader that stops early, as `head` does, is no fault. A full disk is.
      if (name === 'stdout' && (error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
    }
  });
}
