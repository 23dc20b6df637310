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
import { drawBlock, type Place, project, TIMBER } from './masonry';

// The small things of a town. None is as tall as a door, so none is taken for a building.

const PLANKS = '#a87c4c';
const STRAW = '#dcb85c';
const CLOTH = ['#efe6cf', '#b8863a'];
const WARES = ['#c9452f', '#e2b23a', '#6f9c3a'];

function drawBarrel(pen: Pen, x: number, y: number): void {
  const staves = roundShading(pen, PLANKS, x - 19, x + 19);
  oval(pen, x, y, 15, 8, staves);
  polygon(
    pen,
    [
      [x - 15, y],
      [x - 19, y - 19],
      [x - 15, y - 38],
      [x + 15, y - 38],
      [x + 19, y - 19],
      [x + 15, y],
    ],
    staves,
  );
  for (const up of [9, 29]) {
    pen.beginPath();
    pen.ellipse(x, y - up, 17, 8, 0, 0, Math.PI);
    Object.assign(pen, { lineWidth: 3, strokeStyle: '#3d3836' }).stroke();
  }
  oval(pen, x, y - 38, 15, 7.5, lit(PLANKS, 0.7));
  oval(pen, x, y - 37, 12, 5.5, lit(PLANKS, 1.1));
}

export function paintStores(): Picture {
  return paintPicture({ left: 66, right: 96, up: 76, down: 42 }, (pen) => {
    castShadow(pen, 16, 4, 74);
    drawBlock(
      pen,
      { from: [-0.14, -0.3, 0], to: [0.14, -0.02, 0.28] },
      PLANKS,
      1,
      (length, height, light) => {
        Object.assign(pen, { lineWidth: 0.06, strokeStyle: lit(TIMBER, 1.2 * light) }).strokeRect(
          0,
          0,
          length,
          height,
        );
      },
    );
    drawBarrel(pen, -30, 0);
    drawBarrel(pen, -4, 16);
  });
}

export function paintStall(): Picture {
  const [x, y] = [0.3, 0.2];
  return paintPicture({ left: 84, right: 112, up: 122, down: 50 }, (pen) => {
    castShadow(pen, 18, 4, 90);
    drawBlock(pen, { from: [-x, -y, 0], to: [x, y, 0.2] }, PLANKS, 0.2);
    for (let i = 0; i < 12; i++)
      oval(pen, ...project([0.047 * i - 0.26, 0.08 + 0.06 * (i % 2), 0.23]), 6, 5, WARES[i >> 2]);
    for (const [px, py] of [
      [-x, y],
      [x, -y],
      [x, y],
    ]) {
      drawBlock(
        pen,
        { from: [px - 0.02, py - 0.02, 0], to: [px + 0.02, py + 0.02, 0.56 - 0.3 * py] },
        TIMBER,
        1,
      );
    }
    for (let i = 0; i < 7; i++) {
      const [from, to] = [0.1 * i - 0.35, 0.1 * i - 0.25];
      const top: Place[] = [
        [from, -y, 0.66],
        [to, -y, 0.66],
        [to, y, 0.54],
        [from, y, 0.54],
      ];
      const hem: Place[] = [top[3], top[2], [to, y, 0.49], [from + 0.05, y, 0.46], [from, y, 0.49]];
      polygon(pen, top.map(project), CLOTH[i % 2]);
      polygon(pen, hem.map(project), lit(CLOTH[i % 2], 0.8));
    }
  });
}

export function paintHaystack(): Picture {
  const chance = chances(1);
  return paintPicture({ left: 54, right: 86, up: 84, down: 36 }, (pen) => {
    castShadow(pen, 18, 4, 64);
    oval(pen, 0, 0, 40, 18, roundShading(pen, lit(STRAW, 0.85), -40, 40));
    pen.beginPath();
    pen.ellipse(0, 0, 40, 64, 0, Math.PI, 0);
    pen.fill();
    for (let straw = 0; straw < 260; straw++) {
      const [across, up] = [2 * chance() - 1, straw / 260];
      const [x, y] = [
        38 * across * Math.sqrt(1 - up * up),
        9 * (1 - across * across) * (1 - up) - 66 * up,
      ];
      polygon(
        pen,
        [
          [x, y],
          [x + 5 * across - 1.2, y + 12],
          [x + 5 * across + 1.2, y + 12],
        ],
        lit(STRAW, 0.8 - 0.25 * across + 0.25 * chance()),
      );
    }
  });
}
