import { GOLD, keyed, LEATHER, type Model, stride, WOOD } from './body';
import { armSoldier } from './people';
import { ball, CLOTH, type Joint, limb, moved, plate, plus, type Solid, swung } from './shapes';

const HIDE = '#8c5a36';
const MANE = '#2e2320';
const BONE = '#eadfc4';
const SIDES = [1, -1];

export const rider: Model = (moment) => {
  const back = 66 + 2 * stride(moment);
  function leg(ahead: number, side: number, lag: number): Solid[] {
    const top: Joint = [ahead, 10 * side, back - 10];
    const angle = 0.6 * stride(moment, lag);
    const knee = swung(top, 28, angle);
    const hoof = swung(knee, 25, angle - 0.9 * Math.max(stride(moment, lag - 0.3), 0));
    return [limb(HIDE, top, knee, 9, 4.5), limb(MANE, knee, hoof, 4, 4.2)];
  }
  const poll: Joint = [56, 0, back + 36];
  return [
    ...SIDES.flatMap((side) => [...leg(28, side, side / 4), ...leg(-30, side, 0.1 - side / 4)]),
    limb(HIDE, [-30, 0, back], [-14, 0, back], 19, 18),
    limb(CLOTH, [-8, 0, back - 1], [10, 0, back - 1], 20),
    limb(HIDE, [24, 0, back], [30, 0, back + 2], 18),
    limb(HIDE, [36, 0, back + 8], poll, 13, 8),
    limb(MANE, [28, 0, back + 22], plus(poll, [-5, 0, 7]), 4.5),
    limb(HIDE, poll, plus(poll, [20, 0, -16]), 9, 5.5),
    limb(MANE, [-48, 0, back + 8], [-60, 4 * stride(moment), back - 26], 4, 6),
    ...moved(armSoldier(moment, true), [0, 0, back - 30]),
  ];
};

export const boat: Model = (moment) => {
  const roll = 2 * Math.sin(2 * Math.PI * moment.time);
  const belly = moment.action === 'walking' ? 20 + roll : 8;
  // From the stern to the bow: how far ahead, half the beam, and the height of the rail.
  const ribs = [
    [-84, 3, 38],
    [-56, 24, 26],
    [-10, 32, 22],
    [44, 25, 26],
    [92, 1, 44],
  ];
  const rail = ([ahead, beam, up]: number[], side: number): Joint => [ahead, beam * side, up];
  const keel = ([ahead, beam]: number[], side: number): Joint => [
    0.85 * ahead,
    0.6 * beam * side,
    0,
  ];
  const hull = SIDES.flatMap((side) =>
    ribs
      .slice(1)
      .flatMap((rib, i) => [
        plate(LEATHER, rail(ribs[i], side), rail(rib, side), keel(rib, side), keel(ribs[i], side)),
        limb(WOOD, rail(ribs[i], side), rail(rib, side), 3),
      ]),
  );
  const deck = [...ribs.map((it) => rail(it, 1)), ...ribs.map((it) => rail(it, -1)).reverse()];
  const seam = (i: number): Joint[] => {
    const left = 44 - 17.6 * i;
    const ahead = 8 + belly * (1 - (left / 50) ** 2) + 0.3 * left;
    return [
      [4 + 0.3 * left, left, 140],
      [ahead + 6, left, 100],
      [ahead, left, 56],
    ];
  };
  const sail = [0, 1, 2, 3, 4].map((i) =>
    plate(i % 2 ? BONE : CLOTH, ...seam(i), ...seam(i + 1).reverse()),
  );
  return moved(
    [
      ...hull,
      plate('#b98f5c', ...deck),
      limb(WOOD, [0, 0, 24], [0, 0, 160], 3.5, 2.5),
      limb(WOOD, seam(0)[0], seam(5)[0], 2.5),
      ...sail,
      plate(CLOTH, [0, 0, 162], [-30, roll, 156], [0, 0, 149]),
      limb(GOLD, [92, 0, 44], [98, 0, 60], 3.5, 4.5),
    ],
    [0, 0, roll / 2],
  );
};

/** It beats its wings whatever it does. */
export const dragon: Model = (moment) => {
  const beat = Math.sin(2 * Math.PI * moment.time);
  const scales = '#4d4a55';
  const head: Joint = [62 + keyed(moment, 0, [0, -6, -8, 10, 14, 6]), 0, 44];
  function wing(side: number): Solid[] {
    const at = (ahead: number, out: number): Joint => {
      const angle = 0.2 + beat * (0.35 + out / 350);
      return [ahead, side * (8 + out * Math.cos(angle)), 30 + out * Math.sin(angle)];
    };
    const [root, wrist] = [at(14, 0), at(34, 48)];
    const tips = [at(6, 112), at(-22, 80), at(-32, 42), at(-22, 0)];
    return [
      ...tips.map((tip, i) => plate(CLOTH, wrist, tip, tips[i + 1] ?? root)),
      limb(scales, root, wrist, 5, 3.5),
      limb(scales, wrist, tips[0], 3.5, 1),
      limb(scales, [-18, 9 * side, 16], [-38, 12 * side, 4], 6, 3),
      limb(BONE, plus(head, [-3, 5 * side, 6]), plus(head, [-17, 9 * side, 16]), 2.6, 0.8),
    ];
  }
  const tail: Joint = [-104, 8 * beat, 26];
  return moved(
    [
      ...SIDES.flatMap(wing),
      limb(scales, [14, 0, 24], [-20, 0, 22], 15, 12),
      limb(scales, [24, 0, 28], head, 10, 6),
      limb(scales, head, plus(head, [20, 0, -5]), 9, 4.5),
      limb(scales, [-26, 0, 22], [-64, -3 * beat, 18], 10, 5),
      limb(scales, [-64, -3 * beat, 18], tail, 5, 1.5),
      plate(CLOTH, plus(tail, [6, 9, 0]), plus(tail, [-16, 0, 0]), plus(tail, [6, -9, 0])),
      ...keyed<number[]>(moment, [], [[], [], [], [30], [34, 50], [62]]).map((out) =>
        ball('#ffb22e', plus(head, [out, 0, -out / 2]), out / 4),
      ),
    ],
    [0, 0, -4 * beat],
  );
};
