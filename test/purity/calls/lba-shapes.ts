import { readFileSync } from 'node:fs';
import * as lba from '@x/lba-shapes';
import * as hqr from '@x/lba-shapes/hqr';

const ress = new Uint8Array(readFileSync('docs/examples/RESS.HQR'));
const { shapes, palette } = lba.readRessShapes(ress);
const [star] = shapes;
const lsh = lba.encodeShapes(shapes);
const archive = hqr.decodeHqr(ress);

export default {
  decodeShapes: (keep) => lba.decodeShapes(keep(lsh)),
  encodeShapes: (keep) => lba.encodeShapes(keep(shapes)),
  readRessShapes: (keep) => lba.readRessShapes(keep(ress)),
  writeRessShapes: (keep) => lba.writeRessShapes(keep(ress), keep(shapes.toReversed())),
  shapeBounds: (keep) => lba.shapeBounds(keep(star)),
  translateShape: (keep) => lba.translateShape(keep(star), 3, -4),
  scaleShape: (keep) => lba.scaleShape(keep(star), 1.5),
  rotateShape: (keep) => lba.rotateShape(keep(star), 300),
  flipShape: (keep) => lba.flipShape(keep(star), 'vertical'),
  recolorShape: (keep) => lba.recolorShape(keep(star), 9),
  poseAt: (keep) => lba.poseAt(120, keep({ toScale: 1000 })),
  rasterizeShape: (keep) => lba.rasterizeShape(keep(star), keep({ palette, width: 160 })),

  decodeHqr: (keep) => hqr.decodeHqr(keep(ress)),
  encodeHqr: (keep) => hqr.encodeHqr(keep(archive)),
  readEntry: (keep) => hqr.readEntry(keep(archive), 46),
  createEntry: (keep) => hqr.createEntry(keep(palette), keep({ method: 2 })),
  setEntry: (keep) => hqr.setEntry(keep(archive), 1, keep(lsh), keep({ hidden: 0 })),
  addEntry: (keep) => hqr.addEntry(keep(archive), keep(ress)),
  blankEntry: (keep) => hqr.blankEntry(keep(archive), 2),
  compress: (keep) => hqr.compress(keep(lsh), 2),
  decompress: (keep) => hqr.decompress(keep(hqr.compress(lsh, 1)), lsh.length, 1),
};
