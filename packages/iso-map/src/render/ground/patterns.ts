import type { Pattern } from '../../theme/theme';

/**
 * Draws on a tile of 256 × 128 whose centre is (0, 0), in levels of light from -58 to 46.
 * Nothing overhangs its tile, so the tile that is seen is always the tile that is picked.
 */
export interface Pen {
  /** The next of a fixed series of numbers between two bounds. */
  readonly between: (min: number, max: number) => number;
  readonly polygon: (level: number, ...corners: number[]) => void;
  readonly blob: (level: number, x: number, y: number, radiusX: number, radiusY: number) => void;
  readonly line: (level: number, x0: number, y0: number, x1: number, y1: number) => void;
}

const WHOLE_TILE = [-128, -64, 128, -64, 128, 64, -128, 64];

interface Design {
  readonly name: Pattern;
  readonly draw?: (pen: Pen) => void;
  /** How many levels one tile's light may differ from the next by chance. */
  readonly grain: number;
}

export const patterns: readonly Design[] = [
  { name: 'plain', grain: 0 },
  { name: 'grass', draw: grass, grain: 5 },
  { name: 'trees', draw: trees, grain: 18 },
  { name: 'rock', draw: rock, grain: 9 },
  { name: 'waves', draw: waves, grain: 3 },
  { name: 'paving', draw: paving, grain: 5 },
  { name: 'reeds', draw: reeds, grain: 10 },
  { name: 'dunes', draw: dunes, grain: 4 },
];

function grass(pen: Pen): void {
  strew(pen, 5, 0.3, (x, y) => pen.blob(pen.between(-3, 3), x, y, 30, 14));
  strew(pen, pen.between(2, 8), 0.42, (x, y) => tuft(pen, x, y, pen.between(8, 13), -24, 18));
  strew(pen, pen.between(-4, 5), 0.42, (x, y) => pen.blob(46, x, y, 3, 2.4));
}

function trees(pen: Pen): void {
  pen.polygon(12, ...WHOLE_TILE);
  const lean = pen.between(-22, 22);
  const spots = [
    [-lean * 1.5, pen.between(-0.1, 0.1)],
    [pen.between(-78, -50), pen.between(0.3, 0.55)],
    [pen.between(50, 72), pen.between(0.3, 0.55)],
    [lean, pen.between(0.45, 0.7)],
  ];
  for (const [x, forwards] of spots) {
    if (pen.between(0, 1) < 0.14) continue;
    const room = 64 - Math.abs(x) / 2;
    const tree = pen.between(0, 1) < 0.22 ? broadleaf : conifer;
    tree(pen, x, room * forwards, (room * (1 + forwards) - 2) * pen.between(0.8, 1));
  }
}

function rock(pen: Pen): void {
  strew(pen, 5, 0.27, (x, y) => {
    const size = pen.between(24, 50);
    pen.polygon(
      pen.between(-6, 7),
      x - size,
      y,
      x,
      y - size / 2,
      x + size,
      y + 4,
      x - 8,
      y + size / 2,
    );
  });
  strew(pen, 3, 0.38, (x, y) => crag(pen, x, y + 3, pen.between(7, 15)));
  strew(pen, pen.between(-1, 1.4), 0.13, (x, y) => crag(pen, x, y + 14, pen.between(32, 58)));
}

function waves(pen: Pen): void {
  strew(pen, 4, 0.27, (x, y) => pen.blob(pen.between(-3, 3), x, y, 36, 9));
  strew(pen, pen.between(-1, 3), 0.32, (x, y) => {
    const length = pen.between(14, 32);
    pen.blob(-7, x + 3, y + 3, length, 2.6);
    pen.blob(pen.between(14, 34), x, y, length, 2.4);
  });
}

function paving(pen: Pen): void {
  pen.polygon(-11, ...WHOLE_TILE);
  for (let u = -1.5; u < 2; u++) {
    for (let v = -1.5; v < 2; v++) {
      const [x, y] = [(u - v) * 32, (u + v) * 16];
      pen.polygon(pen.between(-3, 6), x - 29, y, x, y - 14.5, x + 29, y, x, y + 14.5);
    }
  }
}

function reeds(pen: Pen): void {
  strew(pen, pen.between(-0.6, 2.4), 0.24, (x, y) => {
    const radius = pen.between(22, 44);
    pen.blob(-30, x, y, radius, radius / 2.2);
    pen.blob(-19, x, y + 2, radius - 3, radius / 2.2 - 2.5);
    pen.blob(6, x - 4, y + 2, radius / 3, 1.2);
  });
  strew(pen, 6, 0.3, (x, y) => tuft(pen, x, y + 6, pen.between(14, 24), -34, 32));
}

function dunes(pen: Pen): void {
  strew(pen, pen.between(-0.5, 2.5), 0.2, (x, y) => {
    const size = pen.between(30, 54);
    // A crest, with its long slope in the sun and its short one in shade.
    const crest = [
      x + size * 0.6,
      y - size * 0.3,
      x,
      y - size * 0.16,
      x - size * 0.6,
      y + size * 0.3,
    ];
    pen.polygon(-17, ...crest, x + size * 0.3, y + size * 0.14);
    pen.polygon(8, ...crest, x - size * 0.7, y + size * 0.06, x - size * 0.3, y - size * 0.26);
  });
  strew(pen, 4, 0.42, (x, y) => pen.blob(-20, x, y, 2.4, 1.5));
}

/** Calls `draw` at random places, up to `spread` tiles from the centre along each axis. */
function strew(
  pen: Pen,
  count: number,
  spread: number,
  draw: (x: number, y: number) => void,
): void {
  for (let i = 0; i < count; i++) {
    const [u, v] = [pen.between(-spread, spread), pen.between(-spread, spread)];
    draw((u - v) * 128, (u + v) * 64);
  }
}

function tuft(pen: Pen, x: number, y: number, height: number, dark: number, light: number): void {
  pen.line(dark, x + 2, y, x + 2 + height / 2, y - height * 0.7);
  pen.line(dark, x, y, x + 1, y - height);
  pen.line(light, x - 2, y, x - 2 - height / 3, y - height * 0.8);
}

function crag(pen: Pen, x: number, y: number, size: number): void {
  const [tipX, tipY] = [x + size * pen.between(-0.3, 0.2), y - size * pen.between(0.7, 1)];
  const [footX, footY] = [x + size * pen.between(-0.1, 0.3), y + size * 0.36];
  pen.polygon(-14, x, y - size * 0.3, x + size * 1.4, y + size * 0.1, footX, footY);
  pen.polygon(-30, tipX, tipY, x + size, y, footX, footY, x - size, y);
  pen.polygon(6, tipX, tipY, footX, footY, x - size, y);
  pen.polygon(26, tipX, tipY, x - size * 0.45, y + size * 0.18, x - size, y);
}

function trunk(pen: Pen, x: number, y: number, height: number): void {
  pen.blob(-16, x + height * 0.14, y - 1, height * 0.36, height * 0.13);
  pen.polygon(-58, x - height / 20, y, x + height / 20, y, x, y - height * 0.8);
}

function conifer(pen: Pen, x: number, y: number, height: number): void {
  trunk(pen, x, y, height);
  const tint = pen.between(-6, 6);
  for (let tier = 0; tier < 3; tier++) {
    const radius = height * (0.38 - tier * 0.085);
    const hem = y - height * (0.17 + tier * 0.22);
    const tip = hem - height * (0.5 - tier * 0.055);
    const dip = hem + radius / 4;
    pen.polygon(
      tint - 48 + tier * 5,
      x,
      tip,
      x + radius,
      hem,
      x + radius / 6,
      dip,
      x - radius,
      hem,
    );
    pen.polygon(tint - 14 + tier * 12, x, tip, x + radius / 6, dip, x - radius, hem);
  }
}

function broadleaf(pen: Pen, x: number, y: number, height: number): void {
  trunk(pen, x, y, height);
  const radius = height * 0.37;
  const middle = y - height * 0.53;
  pen.blob(-30, x, middle, radius, radius);
  pen.blob(8, x - radius * 0.17, middle - radius * 0.17, radius * 0.78, radius * 0.78);
  pen.blob(32, x - radius * 0.33, middle - radius * 0.36, radius * 0.42, radius * 0.38);
}
