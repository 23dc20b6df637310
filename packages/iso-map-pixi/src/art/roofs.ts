import { lit, oval, type Pen, polygon, roundShading } from './easel';
import { type Block, courses, DARK, inPlane, type Place, project, RISE } from './masonry';

// What tops a building, and shows whose it is.

const TILE_ROW = 0.085;
const PIPING = '#f3ead2';

/** A hipped roof over a block's plan, from its foot to its top. On a square it is a pyramid. `trim` edges it. */
export function drawRoof(
  pen: Pen,
  { from: [x0, y0, z0], to: [x1, y1, z1] }: Block,
  color: string,
  trim?: string,
): void {
  const run = Math.min(x1 - x0, y1 - y0) / 2;
  const rise = (z1 - z0) / run;
  const ridge: Place[] = [
    [x0 + run, y0 + run, z1],
    [x1 - run, y1 - run, z1],
  ];
  const outline: Place[] = [[x0, y1, z0], [x0, y0, z0], [x1, y0, z0], ridge[1], ridge[0]];
  polygon(pen, outline.map(project), lit(color, 1.1));
  const slope = (length: number, light: number) => (): void => {
    polygon(
      pen,
      [
        [0, 0],
        [length, 0],
        [length - run, run],
        [run, run],
      ],
      lit(color, light),
    );
    pen.clip();
    courses(pen, length, run, color, light, TILE_ROW);
    if (!trim) return;
    pen.fillStyle = lit(PIPING, light);
    pen.fillRect(0, 0, length, 1.5 * TILE_ROW);
    courses(pen, length, 1.25 * TILE_ROW, trim, light, 1.25 * TILE_ROW);
  };
  inPlane(pen, [x0, y1, z0], [1, 0, 0], [0, -1, rise], slope(x1 - x0, 1.05));
  inPlane(pen, [x1, y1, z0], [0, -1, 0], [-1, 0, rise], slope(y1 - y0, 0.68));
  pen.beginPath();
  const crest: Place[] = [[x1, y1, z0], ridge[1], ridge[0]];
  for (const place of crest) pen.lineTo(...project(place));
  Object.assign(pen, { lineWidth: 5, lineCap: 'round', strokeStyle: lit(color, 1.18) }).stroke();
}

/** A round tower under a cone, whose top it returns. `radius` is in pixels. */
export function drawTurret(
  pen: Pen,
  foot: Place,
  radius: number,
  height: number,
  wall: string,
  roof: string,
): [number, number] {
  const [x, y] = project(foot);
  const eaves = y - height * RISE;
  const stone = roundShading(pen, wall, x - radius, x + radius);
  oval(pen, x, y, radius, radius / 2, stone);
  pen.fillRect(x - radius, eaves, 2 * radius, y - eaves);
  const ring = (at: number, size: number): void => {
    pen.beginPath();
    pen.ellipse(x, at, size, size / 2, 0, 0, Math.PI);
    Object.assign(pen, { lineWidth: 1.6, strokeStyle: 'rgb(20 15 20 / 0.17)' }).stroke();
  };
  for (let at = y; at > eaves; at -= 17) ring(at, radius);
  for (let at = eaves + radius; at < y - 60; at += 110)
    oval(pen, x - 0.25 * radius, at + 12, 6, 17, DARK);
  oval(pen, x, eaves + 12, radius, radius / 2, 'rgb(20 15 30 / 0.3)');

  const [brim, cone] = [1.22 * radius, 2.3 * radius];
  const tiles = pen.createConicGradient(0, x, eaves - cone);
  for (const [turn, light] of [
    [0.17, 0.55],
    [0.23, 0.72],
    [0.29, 1.15],
    [0.34, 0.95],
  ]) {
    tiles.addColorStop(turn, lit(roof, light));
  }
  oval(pen, x, eaves, brim, brim / 2, tiles);
  polygon(
    pen,
    [
      [x - 0.97 * brim, eaves - 0.12 * brim],
      [x, eaves - cone],
      [x + 0.97 * brim, eaves - 0.12 * brim],
    ],
    tiles,
  );
  for (let up = 0.1; up < 1; up += 0.1) ring(eaves - up * cone, 0.98 * brim * (1 - up));
  return [x, eaves - cone];
}

export function drawFlag(pen: Pen, [x, y]: readonly [number, number], color: string): void {
  polygon(
    pen,
    [
      [x - 2, y + 6],
      [x - 2, y - 70],
      [x + 2, y - 70],
      [x + 2, y + 6],
    ],
    DARK,
  );
  const cloth = [
    [2, -68],
    [32, -70],
    [78, -54],
    [36, -42],
    [2, -38],
  ].map(([dx, dy]) => [x + dx, y + dy]);
  polygon(pen, cloth, roundShading(pen, color, x, x + 130));
}

/** A banner that hangs from `top`, in a wall's plane. */
export function drawBanner(
  pen: Pen,
  x: number,
  top: number,
  length: number,
  color: string,
  light: number,
): void {
  const cloth = (half: number, hem: number, fill: string): void => {
    const [left, right, foot] = [x - half, x + half, top - length + hem];
    polygon(
      pen,
      [
        [left, top],
        [right, top],
        [right, foot + half],
        [x, foot],
        [left, foot + half],
      ],
      fill,
    );
  };
  cloth(0.17, -0.04, 'rgb(20 15 30 / 0.25)');
  cloth(0.15, 0, lit(PIPING, light));
  cloth(0.125, 0.035, lit(color, 1.1 * light));
  oval(pen, x, top - 0.4 * length, 0.045, 0.055, lit(PIPING, light));
  pen.fillStyle = DARK;
  pen.fillRect(x - 0.19, top - 0.015, 0.38, 0.03);
}
