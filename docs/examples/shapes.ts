import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readRessShapes } from '@x/lba-shapes';
import { shapesToSvgSheet } from '@x/lba-shapes/svg';

// This sample has the layout of the game's archive, with shapes and a palette of our own.
const { shapes, palette } = readRessShapes(readFileSync('docs/examples/RESS.HQR'));

mkdirSync('out', { recursive: true });
writeFileSync('out/shapes.svg', shapesToSvgSheet(shapes, { palette }));
console.log('out/shapes.svg');
