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

/** Two software GPUs. Mesa is the faster, and keeps to a shader's precisions, as a phone does. */
export const DRIVERS = {
  SwiftShader: (): Promise<Browser> => launchChromium(['--enable-unsafe-swiftshader']),
  Mesa: (): Promise<Browser> =>
    launchChromium(
      ['--use-gl=angle', '--use-angle=gles-egl', '--ignore-gpu-blocklist', '--enable-gpu'],
      { EGL_PLATFORM: 'surfaceless', LIBGL_ALWAYS_SOFTWARE: '1' },
    ),
};
