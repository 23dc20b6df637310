import { createFog, type Fog, type SightSource, updateFog } from '@x/iso-map';
import { seededBelow } from '../game-assets';

/** The sources of each of 32 frames: a castle, and towers and units that move on at every frame. */
export function sightFrames(
  side: number,
  units: number,
  towers: number,
  seed = 1,
): SightSource[][] {
  const below = seededBelow(seed);
  const walkers = Array.from({ length: units + towers }, (_, i) => ({
    x: below(side),
    y: below(side),
    dx: below(2) ? 1 : -1,
    dy: below(3) - 1,
    radius: i < units ? 8 : 15,
  }));
  return Array.from({ length: 32 }, (_, frame) => [
    { x: side >> 1, y: side >> 1, radius: 30 },
    ...walkers.map(({ x, y, dx, dy, radius }) => ({
      x: (x + dx * frame + side) % side,
      y: (y + dy * frame + side) % side,
      radius,
    })),
  ]);
}

export function fogAfter(side: number, frames: readonly SightSource[][]): Fog {
  return frames.reduce(
    (fog, sources) => updateFog(fog, sources),
    createFog({ width: side, height: side }),
  );
}

/** A fog as games usually keep it: a byte a tile for each plane, changed in place. */
export interface PlainFog {
  readonly side: number;
  readonly visible: Uint8Array;
  readonly explored: Uint8Array;
}

export function createPlainFog(side: number): PlainFog {
  return { side, visible: new Uint8Array(side * side), explored: new Uint8Array(side * side) };
}

export function clearAndRestamp(
  { side, visible, explored }: PlainFog,
  sources: readonly SightSource[],
): void {
  visible.fill(0);
  for (const { x, y, radius } of sources) {
    for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, side - 1); row++) {
      for (
        let column = Math.max(x - radius, 0);
        column <= Math.min(x + radius, side - 1);
        column++
      ) {
        if ((column - x) * (column - x) + (row - y) * (row - y) > radius * radius) continue;
        visible[row * side + column] = 1;
        explored[row * side + column] = 1;
      }
    }
  }
}

export function plainFogAfter(side: number, frames: readonly SightSource[][]): PlainFog {
  const fog = createPlainFog(side);
  for (const sources of frames) clearAndRestamp(fog, sources);
  return fog;
}

export function plainTexture({ visible, explored }: PlainFog): Uint8Array {
  const texture = new Uint8Array(visible.length);
  for (let i = 0; i < texture.length; i++) texture[i] = visible[i] ? 255 : explored[i] * 115;
  return texture;
}
