import { ball, CLOTH, drum, type Joint, limb, plus, type Solid, swung } from './shapes';

/** A moment of an animation. */
export interface Moment {
  readonly action: 'idle' | 'walking' | 'attacking';
  /** How far through it, from 0 to below 1. */
  readonly time: number;
}

export type Model = (moment: Moment) => Solid[];

export const SKIN = '#e2ab82';
export const STEEL = '#c3c9d2';
export const LEATHER = '#6b4428';
export const WOOD = '#8a5f35';
export const GOLD = '#e6b93c';

/** The angles of the upper arm and of the forearm. */
export type Arm = readonly [number, number];

export interface Build {
  readonly sleeves: string;
  readonly legs: string;
  readonly left?: Arm;
  readonly right?: Arm;
  readonly isSeated?: boolean;
}

/** A body with a bare head, and where to put what it wears and holds. */
export interface Body {
  readonly solids: Solid[];
  readonly head: Joint;
  readonly chest: Joint;
  readonly leftHand: Joint;
  readonly rightHand: Joint;
}

/** From −1 to 1 and back in each stride, and 0 for one who stands. */
export const stride = ({ action, time }: Moment, lag = 0): number =>
  action === 'walking' ? Math.sin(2 * Math.PI * (time - lag)) : 0;

/** An attack's value at this moment, from one for each of its frames; else the value at rest. */
export const keyed = <Value>({ action, time }: Moment, rest: Value, keys: Value[]): Value =>
  action === 'attacking' ? keys[Math.round(time * keys.length) % keys.length] : rest;

export function buildBody(moment: Moment, build: Build): Body {
  const { sleeves, legs, isSeated = false } = build;
  const swing = isSeated ? 0 : stride(moment);
  const lunge = isSeated ? 0 : keyed(moment, 0, [0, -3, -4, 7, 9, 3]);
  const hips: Joint = [lunge / 2, 0, 55 - 3 * Math.abs(swing)];
  const chest = plus(hips, [lunge / 2 + (swing ? 3 : 0), 0, 36]);
  const head = plus(chest, [2, 0, 21]);

  function leg(side: number): Solid[] {
    const hip = plus(hips, [0, 8 * side, -2]);
    const stance = moment.action === 'attacking' ? 0.3 * side : 0;
    const thigh = isSeated ? 0.9 : 0.6 * side * swing + stance;
    const bend = isSeated ? 1 : 0.1 + 0.9 * Math.max(side * stride(moment, -0.3), 0);
    const knee = swung(hip, 25, thigh, side * (isSeated ? 14 : 1));
    const ankle = swung(knee, 23, thigh - bend, side);
    return [
      limb(legs, hip, knee, 8, 6.5),
      limb(LEATHER, knee, ankle, 6.5, 5),
      limb(LEATHER, ankle, plus(ankle, [9, 0, -1]), 5, 4),
    ].map((it) => ({ ...it, isUnder: !isSeated }));
  }
  function arm(side: number, given?: Arm): { solids: Solid[]; hand: Joint } {
    const [upper, lower] = given ?? [-0.5 * side * swing, 0.35 - 0.6 * side * swing];
    const shoulder = plus(chest, [0, 18 * side, 0]);
    const elbow = swung(shoulder, 19, upper, 4 * side);
    const hand = swung(elbow, 18, lower, -3 * side);
    const solids = [limb(CLOTH, shoulder, elbow, 8, 6), limb(sleeves, elbow, hand, 5.5, 4.5)];
    return { solids: [...solids, ball(SKIN, hand, 5)], hand };
  }
  const [left, right] = [arm(1, build.left), arm(-1, build.right)];
  const solids = [
    ...leg(1),
    ...leg(-1),
    drum(CLOTH, plus(hips, [0, 0, -13]), 22, 19, 14),
    drum(LEATHER, plus(hips, [0, 0, 7]), 6, 14.5, 14.5),
    limb(CLOTH, plus(hips, [lunge / 4, 0, 21]), plus(chest, [0, 0, -6]), 14, 16.5),
    ...left.solids,
    ...right.solids,
    ball(SKIN, head, 11.5),
  ];
  return { solids, head, chest, leftHand: left.hand, rightHand: right.hand };
}
