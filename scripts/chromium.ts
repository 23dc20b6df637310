import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright';

/** Starts the Chromium that the CHROMIUM variable names, or else the one on PATH. */
export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('No chromium on PATH. Install it, or set CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--disable-quic', ...args] });
}
