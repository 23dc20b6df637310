import { addLine, addPoint, encodeShapes, movePoint, removeLine } from '@x/lba-shapes';
import { expect, test } from 'vitest';
import { corner, ress, workshopOn } from './shapes-page';
import { dropFile, useSite } from './site';

const open = workshopOn(useSite());

test('lines are drawn and erased in a dropped .lsh', async () => {
  const { button, click, openCorner, savedShape } = await open();
  await openCorner();
  await button('Draw').click();
  await click(100, 100);
  await click(-100, 100);
  await click(-100, -100);
  await button('Erase').click();
  await click(0, -100);

  const { points, lines } = await savedShape();
  expect(points[3]).toEqual({ x: -100, y: 100 });
  expect(lines).toEqual([
    [1, 2],
    [2, 3],
    [3, 0],
  ]);
});

test('points and lines are edited by keyboard alone', async () => {
  const { page, button, board, openCorner, savedShape } = await open();
  await openCorner();
  for (const key of ['n', 'n', 'Shift+ArrowRight', 'ArrowUp']) await board.press(key);
  await button('Add point').press('Enter');
  await page.getByLabel('y', { exact: true }).fill('55');
  await page.keyboard.press('Enter');
  await page.getByLabel('Join to').press('ArrowDown');
  await button('Add line').press('Enter');
  await page.getByLabel('Line', { exact: true }).press('ArrowDown');
  await button('Remove line').press('Enter');

  const moved = movePoint(corner, 1, { x: 110, y: -101 });
  expect(await savedShape()).toEqual(
    removeLine(addLine(addPoint(moved, { x: 0, y: 55 }), 3, 1), 0),
  );
});

test('a symmetric star is drawn with three rough clicks and a mirror', async () => {
  const { page, button, click, openCorner, savedShape } = await open();
  await openCorner();
  for (const name of ['Clear', 'Draw']) await button(name).click();
  await page.getByLabel('Mirror', { exact: true }).selectOption('both');
  for (const [x, y] of [
    [3, -146],
    [47, -54],
    [154, 4],
  ])
    await click(x, y);
  expect(await page.getByTestId('position').textContent()).toContain('x 150, y 0');

  const { points, lines } = await savedShape();
  const corners = ['0,-150', '0,150', '150,0', '-150,0', '50,50', '50,-50', '-50,50', '-50,-50'];
  expect(points.map(({ x, y }) => `${x},${y}`).sort()).toEqual(corners.sort());
  expect(lines).toHaveLength(8);
});

test('undo keeps the pen down, and no line joins a point to itself', async () => {
  const { page, button, click, openCorner, savedShape } = await open();
  await openCorner();
  await button('Draw').click();
  for (const [x, y] of [
    [100, 100],
    [0, 150],
  ])
    await click(x, y);
  await page.keyboard.press('Control+z');
  await click(-100, 100);
  expect(await page.getByLabel('Join to').locator('option').allInnerTexts()).toEqual([
    '0',
    '1',
    '2',
  ]);
  await click(-91, 91);
  expect(await savedShape()).toEqual(addLine(addPoint(corner, { x: -100, y: 100 }), 2, 3));
});

test('erase shows a short line before the click, and takes only that', async () => {
  const { page, button, status, onScreen, savedShape } = await open();
  const short = movePoint(corner, 0, { x: 90, y: -100 });
  await dropFile(page.locator('h1'), 'short.lsh', encodeShapes([short]));
  await status('short.lsh');
  await button('Erase').click();
  await page.mouse.move(...(await onScreen({ x: 95, y: -101 })));
  expect(await page.locator('.aim').getAttribute('d')).toBe('M90 -100,100 -100');
  await page.mouse.down();
  await page.mouse.up();
  expect(await savedShape()).toEqual(removeLine(short, 0));
});

test('the view moves only by the wheel, a drag or a button, and those draw nothing', async () => {
  const { page, button, board, onScreen, savedArchive } = await open();
  const view = () => board.getAttribute('viewBox');
  const first = await view();
  for (const name of ['Larger', 'Larger', 'Larger', 'Undo', 'Undo', 'Undo', 'Draw']) {
    await button(name).click();
    expect(await view()).toBe(first);
  }
  const [x, y] = await onScreen({ x: 100, y: 50 });
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -300);
  await expect.poll(view).not.toBe(first);
  await page.mouse.down();
  await page.mouse.move(x - 80, y, { steps: 4 });
  await page.mouse.up();
  expect((await onScreen({ x: 100, y: 50 }))[0]).toBeCloseTo(x - 80, -0.5);
  await button('Fit').click();
  expect(await view()).toBe(first);
  expect((await savedArchive()).equals(ress)).toBe(true);
});

test('a pinch zooms and a swipe pans, and neither draws', async () => {
  const { page, button, board, onScreen } = await open({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  await button('Draw').tap();
  await board.scrollIntoViewIfNeeded();
  const width = async () => Number((await board.getAttribute('viewBox')).split(' ')[2]);
  const [first, [x, y]] = [await width(), await onScreen({ x: 0, y: 0 })];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
    });
  for (const step of [
    ['touchStart', -30],
    ['touchStart', -30, 30],
    ['touchMove', -60, 60],
    ['touchEnd'],
    ['touchStart', 0],
    ['touchMove', 50],
    ['touchEnd'],
  ]) {
    await touch(...step);
  }
  await expect.poll(width).toBeCloseTo(first / 2, 0);
  expect(await button('Undo').isDisabled()).toBe(true);
});

test('a number field leaves typing alone, and keeps the old value on a bad one', async () => {
  const { page, board, openCorner, savedShape } = await open();
  await openCorner();
  await board.press('n');
  await page.getByLabel('x', { exact: true }).focus();
  for (const key of ['Home', 'ArrowRight', 'Delete', '2', 'Enter']) await page.keyboard.press(key);
  await page.getByLabel('Palette index').fill('300');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('0 to 255');
  await page.keyboard.press('Escape');
  expect(await savedShape()).toEqual(movePoint(corner, 0, { x: -200, y: -100 }));
});

test('of two points in one place, Join to and the pen take the one that is meant', async () => {
  const { page, button, click, status, openCorner, savedShape } = await open();
  const select = (label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
  await openCorner();
  for (const name of ['Add point', 'Add point']) await button(name).click();
  for (const [from, to] of ['04', '43', '34']) {
    await select('Point', from);
    await select('Join to', to);
    await button('Add line').click();
  }
  await status('joined already');
  await select('Point', '4');
  await button('Draw').click();
  await click(100, 100);
  expect((await savedShape()).lines.slice(2).join(' ')).toBe('0,4 4,3 4,2');
});

test('with the mirror on, a drag, a key and a typed number all move the twins', async () => {
  const { page, board, onScreen, openCorner, savedShape } = await open();
  const points = async () => (await savedShape()).points.map(({ x, y }) => `${x},${y}`).join(' ');
  await openCorner();
  await page.getByLabel('Mirror', { exact: true }).selectOption('horizontal');
  await page.mouse.move(...(await onScreen(corner.points[1])));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen({ x: 0, y: -50 })), { steps: 3 });
  await page.mouse.up();
  expect(await points()).toBe('0,-50 0,-50 100,100');
  await page.keyboard.press('Control+z');
  await page.getByLabel('Mirror', { exact: true }).selectOption('both');
  await board.press('Shift+ArrowRight');
  await page.getByLabel('y', { exact: true }).fill('-7');
  expect(await points()).toBe('-110,-7 110,-7 110,7');
});
