export { decodePalette, findPalette } from './find-palette';
export { type ImageFromPngOptions, type ImportedImage, imageFromPng } from './from-png';
export { MAX_PNG_BYTES } from './read';
export { imageToPng } from './to-png';
