export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An image is a palette index for each pixel, with no header: a page of textures, or a screen. */
export const IMAGE_SIZES: readonly Size[] = [
  { width: 256, height: 256 },
  { width: 640, height: 480 },
];

export function imageSize({ length }: Uint8Array): Size | undefined {
  return IMAGE_SIZES.find(({ width, height }) => width * height === length);
}
