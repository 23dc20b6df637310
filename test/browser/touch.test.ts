import { expect, test } from 'vitest';
import { draftsOn } from './drafts-page';
import { useSite } from './site';

const open = useSite();

/** The controls that are under 44 pixels either way. A tick box counts with the label around it. */
function findSmallTargets() {
  const controls = document.querySelectorAll(
    '.playground :is(button, input, select, textarea, summary)',
  );
  return [...controls].flatMap((control) => {
    const target = (control.matches('[type=checkbox]') && control.closest('label')) || control;
    const { width, height } = target.getBoundingClientRect();
    const isSmall = control.checkVisibility() && Math.min(width, height) < 43.9;
    return isSmall ? `${width} × ${height}: ${target.outerHTML.slice(0, 120)}` : [];
  });
}

test.each([
  ['character', 360],
  ['character', 1024],
  ['shapes', 360],
  ['shapes', 1024],
  ['map', 360],
  ['map', 1024],
])('every control of the %s page suits a finger, at %i pixels', async (name, width) => {
  const screen = { viewport: { width, height: 740 }, hasTouch: true };
  const page = await open(`playgrounds/${name}.html`, screen);
  await draftsOn(page).show();
  await page.evaluate(() => {
    for (const details of document.querySelectorAll('details')) details.open = true;
    document.querySelector('.character-editor .form header [type=checkbox]')?.click();
  });
  expect(await page.evaluate(findSmallTargets)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
});
