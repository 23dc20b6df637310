import { Color } from 'pixi.js';
import type { Picture } from '../options';
import {
  castShadow,
  chances,
  lit,
  oval,
  type Pen,
  paintPicture,
  polygon,
  roundShading,
} from './easel';

const BARK = '#6b4a30';
/** Broad leaves are yellower than needles. */
const WARMER = [1, 0.74, 0.45];

function trunk(pen: Pen, width: number, height: number): void {
  const points = [
    [-1.5 * width, 3],
    [-width, -14],
    [-0.6 * width, -height],
    [0.6 * width, -height],
    [width, -14],
    [1.5 * width, 3],
    [0, 8],
  ];
  polygon(pen, points, roundShading(pen, BARK, -width, width));
}

/** Tiers of hanging twigs, from the lowest up. */
export function paintFir(color: string, seed: number): Picture {
  const chance = chances(seed);
  const height = 270 + 50 * chance();
  return paintPicture({ left: 100, right: 160, up: 335, down: 66 }, (pen) => {
    castShadow(pen, 48, 10, 105);
    trunk(pen, 8, 90);
    for (let tier = 0; tier < 9; tier++) {
      const [y, radius] = [-52 - (tier * (height - 85)) / 8, 82 - 8.4 * tier];
      const peak = y - 26 - 0.45 * radius;
      polygon(
        pen,
        [
          [0, peak],
          [0.85 * radius, y],
          [0, y + 0.35 * radius],
          [-0.85 * radius, y],
        ],
        lit(color, 0.42),
      );
      for (let twig = 0; twig < 14 + radius / 2; twig++) {
        const angle = Math.PI * (1.1 * chance() - 0.05);
        const reach = radius * (0.6 + 0.45 * chance());
        const [x, tip] = [
          reach * Math.cos(angle),
          y + 0.42 * reach * Math.sin(angle) - 0.5 * (radius - reach),
        ];
        const light = 0.82 + 0.035 * tier - (0.42 * x) / radius + 0.2 * (chance() - 0.5);
        const [midX, midY] = [0.68 * x, peak + 0.76 * (tip - peak)];
        polygon(
          pen,
          [
            [0.1 * x, peak + 6],
            [midX + 7, midY],
            [x, tip],
            [midX - 7, midY],
          ],
          lit(color, light),
        );
      }
    }
  });
}

/** Clumps of leaves round a crown, each lit like a ball. */
function crown(pen: Pen, color: string, y: number, radius: number, chance: () => number): void {
  oval(pen, 0, y, 0.8 * radius, 0.74 * radius, lit(color, 0.45));
  const clumps = Array.from({ length: 8 + radius / 5 }, () => {
    const [angle, out] = [2 * Math.PI * chance(), Math.sqrt(chance())];
    return { x: out * Math.cos(angle), y: out * Math.sin(angle), out };
  });
  for (const clump of clumps.sort((a, b) => b.out - a.out)) {
    const size = 0.3 * radius + 3;
    const [left, top] = [0.72 * radius * clump.x, y + 0.68 * radius * clump.y];
    const light = 0.92 - 0.24 * clump.x - 0.22 * clump.y;
    oval(pen, left + 2, top + 4, 0.85 * size, 0.75 * size, lit(color, 0.6 * light));
    for (let leaf = 0; leaf < 2 * size; leaf++) {
      const [angle, out] = [2 * Math.PI * chance(), Math.sqrt(chance())];
      const [dx, dy] = [out * Math.cos(angle), out * Math.sin(angle)];
      const fill = lit(color, light * (1 - 0.2 * dx - 0.26 * dy + 0.16 * (chance() - 0.5)));
      oval(pen, left + dx * size, top + 0.85 * dy * size, 3.5 + 2.5 * chance(), 3.4, fill);
    }
  }
}

export function paintOak(color: string, seed: number): Picture {
  return paintLime(new Color(color).multiply(WARMER).toHex(), seed);
}

/** A broad tree whose leaves have the very colour given. */
export function paintLime(color: string, seed: number): Picture {
  const chance = chances(seed);
  return paintPicture({ left: 118, right: 180, up: 275, down: 76 }, (pen) => {
    castShadow(pen, 52, 10, 125);
    trunk(pen, 11, 110);
    crown(pen, color, -155, 88 + 14 * chance(), chance);
  });
}

export function paintBush(color: string, seed: number): Picture {
  return paintPicture({ left: 50, right: 72, up: 72, down: 30 }, (pen) => {
    castShadow(pen, 16, 2, 52);
    crown(pen, color, -22, 33, chances(seed));
  });
}

/** A few boulders, each of facets round a ridge. */
export function paintRocks(color: string, seed: number): Picture {
  const chance = chances(seed);
  return paintPicture({ left: 90, right: 120, up: 100, down: 50 }, (pen) => {
    castShadow(pen, 22, 4, 85);
    for (const [x, y, size] of [
      [0, 0, 36 + 22 * chance()],
      [-42, 14, 12 + 12 * chance()],
      [40, 18, 8 + 12 * chance()],
    ]) {
      const ridge = [x - 0.25 * size * chance(), y - size * (0.55 + 0.3 * chance())];
      const rim = Array.from({ length: 8 }, (_, i) => {
        const [angle, out] = [(Math.PI * (i + 0.6 * chance())) / 4, size * (0.8 + 0.3 * chance())];
        return [x + out * Math.cos(angle), y + out * Math.sin(angle) * (i < 4 ? 0.38 : 1.2)];
      });
      polygon(pen, rim, lit(color, 0.75));
      for (const [i, point] of rim.entries()) {
        const facing = (Math.PI * (i + 0.8)) / 4;
        const light = 0.92 - 0.28 * Math.cos(facing) - 0.16 * Math.sin(facing) + 0.1 * chance();
        polygon(pen, [ridge, point, rim[(i + 1) % 8]], lit(color, light));
      }
    }
  });
}

export function paintReeds(color: string, seed: number): Picture {
  const chance = chances(seed);
  return paintPicture({ left: 66, right: 66, up: 105, down: 26 }, (pen) => {
    castShadow(pen, 8, 2, 44);
    for (let blade = 0; blade < 34; blade++) {
      const [x, y] = [56 * (chance() - 0.5), 0.5 * blade - 8];
      const [tipX, tipY] = [1.5 * x + 30 * (chance() - 0.5), y - 40 - 45 * chance()];
      const bend = [0.6 * x + 0.4 * tipX, 0.4 * y + 0.6 * tipY];
      polygon(
        pen,
        [
          [x - 2, y],
          [bend[0] - 1.8, bend[1]],
          [tipX, tipY],
          [bend[0] + 1.8, bend[1]],
          [x + 2, y],
        ],
        lit(color, 0.75 + 0.6 * chance()),
      );
      if (blade % 6 === 0) oval(pen, tipX, tipY + 2, 2.6, 8, BARK);
    }
  });
}
