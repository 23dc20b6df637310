import { type Browser, chromium } from 'playwright';
import { findProgram } from './find-program';

/** Starts the Chromium that the CHROMIUM variable names, or else the one on PATH. */
export function launchChromium(
  args: readonly string[] = [],
  env: Readonly<Record<string, string>> = {},
): Promise<Browser> {
  const executablePath = findProgram('chromium', 'CHROMIUM');
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', ...args],
    env: { ...process.env, ...env },
  });
}
