import { readFileSync } from 'node:fs';
import * as lba from '@x/lba-shapes';
import * as hqr from '@x/lba-shapes/hqr';
import * as mods from '@x/lba-shapes/mod';
import { imageToPng } from '@x/lba-shapes/png';
import { options } from '../mark';

const ress = new Uint8Array(readFileSync('docs/examples/RESS.HQR'));
const { shapes, palette } = lba.readRessShapes(ress);
const [star] = shapes;
const lsh = lba.encodeShapes(shapes);
const archive = hqr.decodeHqr(ress);
const modded = hqr.setEntry(archive, 1, lsh);
const mod = mods.createMod(archive, modded);
const wave = new TextEncoder().encode('\0IFF....WAVE');
const pixels = new Uint8Array(256 * 256);
const png = imageToPng(pixels, palette);

export default {
  decodeShapes: () => [lsh],
  encodeShapes: () => [shapes],
  readRessShapes: () => [ress],
  writeRessShapes: () => [ress, shapes.toReversed()],
  shapeBounds: () => [star],
  translateShape: () => [star, 3, -4],
  scaleShape: () => [star, 1.5],
  rotateShape: () => [star, 300],
  flipShape: () => [star, 'vertical'],
  recolorShape: () => [star, 9],
  poseAt: () => [120, options({ toScale: 1000 })],
  rasterizeShape: () => [star, options({ palette, width: 160 })],
  rasterizePalette: () => [palette],
  shapeToGif: () => [star, options({ palette, size: 32 })],

  decodeHqr: () => [ress],
  encodeHqr: () => [archive],
  readEntry: () => [archive, 46, options({})],
  createEntry: () => [palette, options({ method: 2 })],
  setEntry: () => [archive, 1, lsh, options({ hidden: 0 })],
  addEntry: () => [archive, ress, options({ voice: false })],
  isVoiceArchive: () => [archive],
  linkVoiceParts: () => [hqr.createEntry(lsh)],
  voiceToSample: () => [wave],
  blankEntry: () => [archive, 2],
  compress: () => [lsh, 2],
  decompress: () => [hqr.compress(lsh, 1), lsh.length, 1],

  entryType: () => [lsh],
  listEntries: () => [archive, options({ metadata: { entries: [{ type: 'palette' }] } })],
  decodeMetadata: () => ['{"entries":[null]}'],

  checkFit: () => [palette, palette],

  findPalette: () => [archive, 6],
  decodePalette: () => [palette],
  imageToPng: () => [pixels, palette],
  imageFromPng: () => [png, palette, options({ replaced: pixels })],

  createMod: () => [archive, modded, options({ name: 'A' })],
  removeMod: () => [modded, mod, archive],
  modShapes: () => [mod, shapes],
  applyMod: () => [archive, mod],
  isModFile: () => [ress],
  describeMod: () => [mod],
  encodeMod: () => [mod],
  decodeMod: () => [mods.encodeMod(mod)],
};
