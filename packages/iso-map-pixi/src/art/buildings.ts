import type { BuildingStyle, MapSize, Theme } from '@x/iso-map';
import type { Picture } from '../options';
import { castShadow, lit, oval, type Pen, paintPicture, polygon } from './easel';
import {
  type Decorate,
  drawArch,
  drawBattlements,
  drawBlock,
  drawBlockShadow,
  inset,
  type Place,
  paintOn,
  project,
  STONE,
  TIMBER,
} from './masonry';
import { drawBanner, drawFlag, drawRoof, drawTurret } from './roofs';

export const FORTRESS_SIDE = 5;
const LAMPLIGHT = '#f4cf7a';

/** Half-timbered, on a stone footing, under a hipped roof. `livery` is its side's colour. */
export function paintHouse(size: MapSize, style: BuildingStyle, livery: string): Picture {
  const narrow = Math.min(size.width, size.height);
  const floors = narrow > 2 ? 2 : 1;
  const eaves = 0.2 + 0.72 * floors;
  const ridge = eaves + Math.min(0.3 + 0.36 * narrow, 1.7);
  const timbers =
    (pen: Pen): Decorate =>
    (length, height, light, isFront) => {
      const bays = Math.max(Math.round(length / 0.52), 1);
      const [bay, storey] = [length / bays, height / floors];
      pen.fillStyle = lit(style.wall, light);
      pen.fillRect(0, 0, length, height);
      pen.fillStyle = lit(TIMBER, light);
      for (let i = 0; i <= bays; i++) pen.fillRect(i * bay - 0.03, 0, 0.06, height);
      for (let i = 0; i <= floors; i++) pen.fillRect(0, i * storey - 0.04, length, 0.08);
      for (let i = 0; i < bays * floors; i++) {
        const [x, foot] = [((i % bays) + 0.5) * bay, Math.floor(i / bays) * storey];
        if (isFront && i === bays >> 1) drawArch(pen, x, 0, 0.27, 0.52, lit(style.flag, light));
        else drawArch(pen, x, foot + 0.22, 0.16, 0.27, lit(LAMPLIGHT, i % 3 ? 0.3 : 0.9));
      }
      pen.fillStyle = 'rgb(20 15 30 / 0.25)';
      pen.fillRect(0, height - 0.2, length, 0.2);
    };
  return paintOn(size, ridge + 0.3, (pen) => {
    drawBlockShadow(pen, inset(size, 0.16, 0, ridge));
    drawBlock(pen, inset(size, 0.14, 0, 0.2), STONE, 0.1);
    drawBlock(pen, inset(size, 0.17, 0.2, eaves), style.wall, 1, timbers(pen));
    drawRoof(pen, inset(size, 0.07, eaves, ridge), style.roof, livery);
    drawFlag(pen, project([narrow / 2 - size.width, narrow / 2 - size.height, ridge]), livery);
    const [x, y] = [-narrow / 3, -narrow / 2 + 0.02];
    const foot = eaves + 0.55 * (ridge - eaves);
    drawBlock(pen, { from: [x - 0.16, y - 0.16, foot], to: [x, y, ridge + 0.12] }, STONE, 0.09);
  });
}

/** Rows of windows, and a gate in front. */
const openings =
  (pen: Pen, gate: number): Decorate =>
  (length, height, light, isFront) => {
    const count = Math.max(Math.floor(length / 0.55), 1);
    for (let foot = height - 0.62; foot > gate + 0.15; foot -= 0.75) {
      for (let i = 0; i < count; i++) drawArch(pen, ((i + 0.5) * length) / count, foot, 0.11, 0.32);
    }
    if (isFront) drawArch(pen, length / 2, 0, 0.62 * gate, gate, lit(TIMBER, 0.8 * light));
  };

/** Its base fills the footprint, so that walls meet it. */
export function paintTower(size: MapSize, style: BuildingStyle, livery: string): Picture {
  const narrow = Math.min(size.width, size.height);
  const top = 1.9 + 0.45 * Math.min(narrow, 3);
  return paintOn(size, top + 1.6, (pen) => {
    const base = inset(size, 0.02, 0, 1.15);
    const gallery = inset(size, 0.06 * narrow, top, top + 0.22);
    drawBlockShadow(pen, base);
    drawBlock(pen, base, STONE, 0.125, openings(pen, 0.6));
    drawBlock(pen, inset(size, 0.13 * narrow, 1.15, top), STONE, 0.125, (...face) => {
      const [length, height, light] = face;
      openings(pen, 0)(length, height, light, false);
      drawBanner(pen, length / 2, height - 0.18, 0.75, livery, light);
    });
    drawBlock(pen, gallery, STONE, 0.11);
    drawBattlements(pen, gallery, STONE);
    drawRoof(pen, inset(size, 0.22 * narrow, top + 0.4, top + 1.2), style.roof);
    drawFlag(pen, project([-size.width / 2, -size.height / 2, top + 1.2]), livery);
  });
}

/** A keep within four walls and towers, on a square of `FORTRESS_SIDE` tiles. */
export function paintFortress({ wall, roof, flag }: BuildingStyle): Picture {
  const [far, near, thick] = [-4.5, -0.5, 0.18];
  return paintOn({ width: FORTRESS_SIDE, height: FORTRESS_SIDE }, 3.4, (pen) => {
    const rampart = (from: Place, to: Place, decorate?: Decorate): void => {
      drawBlock(pen, { from, to }, wall, 0.14, decorate);
      drawBattlements(pen, { from, to }, wall);
    };
    const turret = (x: number, y: number): void => {
      drawFlag(pen, drawTurret(pen, [x, y, 0], 76, 1.75, wall, roof), flag);
    };
    drawBlockShadow(pen, { from: [far - 0.3, far - 0.3, 0], to: [near + 0.35, near + 0.35, 2] });
    drawBlock(pen, { from: [far, far, 0], to: [near, near, 0.02] }, lit(wall, 0.62), 1);
    turret(far, far);
    rampart([far + 0.38, far - thick, 0], [near, far + thick, 1]);
    rampart([far - thick, far + 0.38, 0], [far + thick, near, 1]);
    rampart([-3.5, -3.5, 0], [-1.6, -1.6, 2.5], openings(pen, 0.8));
    drawBlock(pen, { from: [-3.1, -3.1, 2.5], to: [-2, -2, 3.35] }, wall, 0.14, openings(pen, 0));
    drawRoof(pen, { from: [-3.2, -3.2, 3.35], to: [-1.9, -1.9, 4.6] }, roof);
    drawFlag(pen, project([-2.55, -2.55, 4.6]), flag);
    turret(near, far);
    turret(far, near);
    rampart([near - thick, far + 0.38, 0], [near + thick, near, 1]);
    rampart([far + 0.38, near - thick, 0], [-3.05, near + thick, 1]);
    rampart([-3.05, near - 0.35, 0], [-1.95, near + 0.35, 1.55], openings(pen, 0.85));
    rampart([-1.95, near - thick, 0], [near, near + thick, 1]);
    turret(near, near);
  });
}

export function paintChest({ wood, metal }: Theme['chest']): Picture {
  const [x, y, lid] = [0.27, 0.18, 0.27];
  // The lid is half a barrel, of staves from the back to the front.
  const onLid = (along: number, turn: number): [number, number] =>
    project([along, -y * Math.cos(turn), lid + 0.19 * Math.sin(turn)]);
  const turns = Array.from({ length: 7 }, (_, i) => (i * Math.PI) / 6);
  return paintPicture({ left: 68, right: 100, up: 92, down: 46 }, (pen) => {
    castShadow(pen, 18, 4, 78);
    drawBlock(
      pen,
      { from: [-x, -y, 0], to: [x, y, lid] },
      wood,
      1,
      (length, height, light, isFront) => {
        pen.fillStyle = lit(metal, light);
        for (const at of isFront ? [0.04, length - 0.1] : []) pen.fillRect(at, 0, 0.06, height);
        pen.fillRect(0, height - 0.04, length, 0.04);
      },
    );
    for (const [from, to, color] of [
      [-x, x, wood],
      [0.04 - x, 0.1 - x, metal],
      [x - 0.1, x - 0.04, metal],
    ] as const) {
      for (const [i, turn] of turns.slice(1).entries()) {
        const stave = [
          onLid(from, turns[i]),
          onLid(to, turns[i]),
          onLid(to, turn),
          onLid(from, turn),
        ];
        polygon(pen, stave, lit(color, 0.85 + 0.4 * Math.sin(turn) * (i % 2 ? 1 : 0.8)));
      }
    }
    polygon(
      pen,
      turns.map((turn) => onLid(x, turn)),
      lit(wood, 0.68),
    );
    oval(pen, ...project([0, y, lid - 0.03]), 6, 8, metal);
  });
}
