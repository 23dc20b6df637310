import { readFileSync, writeFileSync } from 'node:fs';
import { readRessShapes } from '@x/lba-shapes';
import { shapesToSvgSheet } from '@x/lba-shapes/svg';

const { shapes, palette } = readRessShapes(readFileSync('docs/examples/RESS.HQR'));
const sheet = shapesToSvgSheet(shapes.slice(0, 8), { palette, columns: 4 });
writeFileSync('docs/pictures/shapes.svg', sheet);
