import {
  brightnessAt,
  changedFogRect,
  changedFogRects,
  createFog,
  createMap,
  createOccluders,
  diffFogs,
  exploredShare,
  fogFromPlanes,
  fogTexture,
  fogToPlanes,
  uniteFogs,
  updateFog,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';

const areEqual = (a, b) => a.length === b.length && a.every((it, i) => it === b[i]);

describe.each([
  { width: 1500, height: 177 },
  { width: 544, height: 512 },
])('a crowd that comes and goes on $width × $height tiles', (size) => {
  const { width, height } = size;
  const frames = [3, 2500, 2400, 30, 0].map((length, frame) =>
    Array.from({ length }, (_, i) => ({
      x: ((i * 389 + frame * 3) % (width + 8)) - 4,
      y: ((i * 91 + frame) % (height + 8)) - 4,
      radius: [8, 5, 15, 3][i % 4],
    })),
  );
  const fogs = [createFog(size)];
  const textures = [new Uint8Array(width * height)];
  for (const sources of frames) {
    fogs.push(updateFog(fogs.at(-1), sources));
    const texture = textures.at(-1).map((it) => it && 115);
    for (const { x, y, radius } of sources) {
      for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, height - 1); row++) {
        for (let at = Math.max(x - radius, 0); at <= Math.min(x + radius, width - 1); at++) {
          if ((at - x) ** 2 + (row - y) ** 2 <= radius ** 2) texture[row * width + at] = 255;
        }
      }
    }
    textures.push(texture);
  }

  test('leaves every old fog as a plain model has it, and equal to one made afresh', () => {
    for (const [i, fog] of fogs.entries()) {
      expect(areEqual(fogTexture(fog), textures[i])).toBe(true);
      const at = (_, tile) => brightnessAt(fog, { x: tile % width, y: Math.floor(tile / width) });
      expect(areEqual(textures[i].map(at), textures[i])).toBe(true);
      expect(exploredShare(fog)).toBe(textures[i].filter(Boolean).length / (width * height));
      expect(fogFromPlanes(fogToPlanes(fog))).toStrictEqual(fog);
      if (i > 0) expect(updateFog(fog, frames[i - 1])).toBe(fog);
    }
  });

  test('is compared and united from tick to tick', () => {
    for (let i = 1; i < fogs.length; i++) {
      const [before, after] = [fogs[i - 1], fogs[i]];
      const changed = diffFogs(before, after).map(({ x, y }) => y * width + x);
      const expected = [...textures[i].keys()].filter(
        (at) => textures[i][at] !== textures[i - 1][at],
      );
      expect(areEqual(changed, expected)).toBe(true);

      for (const rects of [changedFogRects(before, after), [changedFogRect(before, after)]]) {
        const shown = textures[i - 1].slice();
        for (const rect of rects) {
          for (const [at, level] of fogTexture(after, { rect }).entries()) {
            shown[(rect.y + Math.floor(at / rect.width)) * width + rect.x + (at % rect.width)] =
              level;
          }
        }
        expect(areEqual(shown, textures[i])).toBe(true);
      }

      const union = uniteFogs([before, after]);
      const brightest = textures[i].map((it, at) => Math.max(it, textures[i - 1][at]));
      expect(areEqual(fogTexture(union), brightest)).toBe(true);
      expect(fogFromPlanes(fogToPlanes(union))).toStrictEqual(union);
    }
  });

  test('sees past occluders what its squads see alone', () => {
    const terrain = Uint8Array.from({ length: width * height }, (_, i) => +((i * i) % 1009 < 40));
    const occluders = createOccluders(createMap({ ...size, terrain }), { terrain: [1] });
    const look = (sources) => updateFog(fogs[0], sources, { occluders });
    const together = look(frames[1]);
    const squads = Array.from({ length: 25 }, (_, i) =>
      look(frames[1].slice(100 * i, 100 * i + 100)),
    );
    expect(uniteFogs(squads)).toStrictEqual(together);
  });
});
