import { readFileSync } from 'node:fs';
import { expect, test as testOnce } from 'vitest';
import { run } from '../page';

/** What each driver calls itself, which shows that Chromium has not fallen back to the other. */
const RENDERERS = { SwiftShader: /SwiftShader/, Mesa: /llvmpipe/ };

/** Runs a function in Chromium, with the globals that globals.ts sets. */
export async function onDriver(driver, scene) {
  const page = await run(readFileSync('test/tools/pixi/globals.ts', 'utf8'), driver);
  await page.waitForFunction('window.field');
  expect(await page.evaluate('rendererName')).toMatch(RENDERERS[driver]);
  return page.evaluate(scene);
}

/** A test for each driver. Its body is given the function that runs code in the page. */
export function test(name, body) {
  for (const driver of Object.keys(RENDERERS)) {
    testOnce(`${name}, on ${driver}`, () => body((scene) => onDriver(driver, scene)));
  }
}
