import { encodePng } from '@x/core/png';
import {
  decodeShapes,
  encodeShapes,
  FormatError,
  type Palette,
  rasterizeShape,
  readRessShapes,
  SHAPE_NAMES,
  type Shape,
  writeRessShapes,
} from '@x/lba-shapes';
import { shapeFromSvg } from '@x/lba-shapes/svg';
import type { OpenedFile } from '../shared/files';
import { BACKDROP, zoomToFit } from './view';

/** An open archive or shapes file. */
export interface ShapeFile {
  readonly name: string;
  readonly shapes: readonly Shape[];
  readonly palette: Palette;
  /** The archive that the palette came from. A shapes file has none of its own. */
  readonly paletteSource: string;
  readonly archive?: Uint8Array;
}

const PNG_SIDE = 512;
/** The brightest channel of a colour that is lost against the backdrop. */
const NEARLY_BLACK = 40;

export async function fetchSample(): Promise<OpenedFile> {
  const response = await fetch(new URL('../../examples/RESS.HQR', import.meta.url));
  return { name: 'sample.hqr', bytes: new Uint8Array(await response.arrayBuffer()) };
}

export function readShapeFile({ name, bytes }: OpenedFile, previous?: ShapeFile): ShapeFile {
  const file =
    previous && /\.lsh$/i.test(name)
      ? { ...previous, name, shapes: decodeShapes(bytes), archive: undefined }
      : { ...readRessShapes(bytes), name, paletteSource: name, archive: bytes };
  if (file.shapes.length === 0) throw new Error('It holds no shapes');
  return file;
}

export function writeShapeFile({ archive }: ShapeFile, shapes: readonly Shape[]): BlobPart {
  return archive ? writeRessShapes(archive, shapes) : encodeShapes(shapes);
}

/** A drawing as a shape. It takes the old colour if it has several, or is black as most icons are. */
export function redraw(old: Shape, svg: Uint8Array, palette: Palette): Shape {
  try {
    const shape = shapeFromSvg(svg, { palette });
    const rgb = palette.subarray(shape.color * 3, shape.color * 3 + 3);
    return Math.max(...rgb) > NEARLY_BLACK ? shape : { ...shape, color: old.color };
  } catch (error) {
    if (!(error instanceof FormatError && error.code === 'needs-color')) throw error;
    return shapeFromSvg(svg, { color: old.color });
  }
}

export function shapeToPng(shape: Shape, palette: Palette): BlobPart {
  const size = { width: PNG_SIDE, height: PNG_SIDE, ...zoomToFit(shape, PNG_SIDE) };
  return encodePng(rasterizeShape(shape, { palette, background: BACKDROP, ...size }));
}

/** Such as `4 heart`. Only the game's own shapes have names. */
export function labelOf(index: number): string {
  return `${index} ${SHAPE_NAMES[index] ?? 'shape'}`;
}
