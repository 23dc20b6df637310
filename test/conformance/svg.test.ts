import { readRessShapes } from '@x/lba-shapes';
import { shapeFromSvg, shapesToSvgSheet, shapeToSvg } from '@x/lba-shapes/svg';
import { expect, test } from 'vitest';
import { readData, readDataText } from './data';

const shapes = JSON.parse(readDataText('hqr/sample.expected.json'));
const { palette } = readRessShapes(readData('hqr/SAMPLE-RESS.HQR'));

test.each([...shapes.entries()])('sample shape %i comes back identical from SVG', (_, shape) => {
  for (const options of [{}, { palette }, { palette, turnsPerSecond: 1 }]) {
    expect(shapeFromSvg(shapeToSvg(shape, options), options)).toEqual(shape);
  }
});

test('the sheet labels every sample shape', () => {
  expect(shapesToSvgSheet(shapes, { palette }).match(/<text/g)).toHaveLength(shapes.length);
});
