import {
  type Arm,
  type Body,
  buildBody,
  GOLD,
  keyed,
  LEATHER,
  type Model,
  type Moment,
  SKIN,
  STEEL,
  stride,
  WOOD,
} from './body';
import {
  ball,
  CLOTH,
  dome,
  drum,
  type Joint,
  limb,
  plate,
  plus,
  type Solid,
  swung,
} from './shapes';

const MAIL = '#8d949e';
const HOSE = '#55483f';
const LINEN = '#e3d8bd';
const FUR = '#4a382c';

/** An overhead blow: the arm, and the angle of what it holds. */
function blow(moment: Moment): { arm: Arm; angle: number } {
  const sway = 0.3 * stride(moment);
  const [upper, lower, angle] = keyed(
    moment,
    [sway, 1.1 + sway, 2.5 + sway],
    [
      [0.9, 2.1, 3],
      [2, 3.1, 4],
      [2.5, 3.5, 4.5],
      [1.7, 2, 2.3],
      [0.9, 1.1, 1.2],
      [0.5, 1.2, 1.9],
    ],
  );
  return { arm: [upper, lower], angle };
}

/** Held out on the left arm, and turned a little that way. */
function shield(hand: Joint, rim: string): Solid[] {
  const disc = (color: string, radius: number, out: number): Solid =>
    plate(
      color,
      ...Array.from({ length: 14 }, (_, i): Joint => {
        const [across, up] = [Math.cos, Math.sin].map((it) => radius * it((i * Math.PI) / 7));
        return plus(hand, [0.8 * out - 0.6 * across, 0.6 * out + 0.8 * across, up + 3]);
      }),
    );
  return [disc(rim, 20, 6), disc(CLOTH, 16, 7), disc(STEEL, 5, 8)];
}

/** Hair, or a hood's back: it hides the face from behind. */
const nape = (color: string, { head }: Body): Solid => ball(color, plus(head, [-4, 0, 0]), 11.5);

export function armSoldier(moment: Moment, isSeated: boolean): Solid[] {
  const { arm, angle } = blow(moment);
  const body = buildBody(moment, {
    sleeves: MAIL,
    legs: MAIL,
    left: [0.2, 1.3],
    right: arm,
    isSeated,
  });
  const { head, chest, leftHand, rightHand } = body;
  const guard = swung(rightHand, 7, angle);
  return [
    ...body.solids,
    nape(MAIL, body),
    dome(STEEL, plus(head, [0, 0, 6]), 16, 13),
    ...[1, -1].map((side) => ball(STEEL, plus(chest, [0, 18 * side, 3]), 8.5)),
    ...shield(leftHand, STEEL),
    limb(GOLD, swung(guard, 8, angle + Math.PI / 2), swung(guard, 8, angle - Math.PI / 2), 2.2),
    limb('#e9edf2', guard, swung(guard, 46, angle), 3.4, 1.6),
  ];
}

export const soldier: Model = (moment) => armSoldier(moment, false);

export const raider: Model = (moment) => {
  const { arm, angle } = blow(moment);
  const body = buildBody(moment, { sleeves: SKIN, legs: HOSE, left: [0.1, 1.1], right: arm });
  const { head, chest, leftHand, rightHand } = body;
  const edge = (along: number, out: number): Joint =>
    swung(swung(rightHand, along, angle), out, angle - Math.PI / 2);
  return [
    ...body.solids,
    nape(FUR, body),
    dome(FUR, plus(chest, [-2, 0, 3]), 11, 20),
    ball('#a85a28', plus(head, [7, 0, -8]), 7),
    dome('#6f7178', plus(head, [0, 0, 6]), 14, 13),
    ...[1, -1].flatMap((side) => {
      const bend = plus(head, [0, 20 * side, 14]);
      return [
        limb(LINEN, plus(head, [0, 11 * side, 10]), bend, 4, 3.2),
        limb(LINEN, bend, plus(bend, [3, side, 12]), 3.2, 0.8),
      ];
    }),
    ...shield(leftHand, WOOD),
    limb(WOOD, edge(-8, 0), edge(44, 0), 2.6),
    plate(STEEL, edge(32, 0), edge(24, 17), edge(37, 20), edge(49, 16), edge(42, 0)),
  ];
};

export const archer: Model = (moment) => {
  const draw = keyed(moment, -1, [0.1, 0.5, 0.9, 1, 0, 0]);
  const isAiming = draw >= 0;
  const body = buildBody(moment, {
    sleeves: LINEN,
    legs: HOSE,
    left: isAiming ? [1.5, 1.6] : [0.1, 0.9],
    right: isAiming ? [1.2 - 2.4 * draw, 1.7] : undefined,
  });
  const { head, chest, leftHand } = body;
  const bow = [-1, -0.55, 0, 0.55, 1].map((at) => plus(leftHand, [2 - 15 * at * at, 0, 38 * at]));
  const nock = plus(leftHand, [-13 - 22 * Math.max(draw, 0), isAiming ? -14 * draw : 0, 0]);
  const quiver = plus(chest, [-17, -8, 8]);
  return [
    ...body.solids,
    nape(CLOTH, body),
    dome(CLOTH, plus(head, [-1, 0, 6]), 15, 13),
    dome(LEATHER, plus(chest, [0, 0, 2]), 10, 18),
    limb(LEATHER, plus(chest, [-17, 6, -24]), quiver, 5, 6),
    limb(LINEN, quiver, plus(quiver, [0, -5, 11]), 3, 5),
    ...bow.slice(1).map((joint, i) => limb('#b98748', bow[i], joint, 2.6)),
    ...[bow[0], bow[4]].map((tip) => limb(LINEN, tip, nock, 0.5)),
    ...(draw > 0 ? [limb(LINEN, nock, plus(leftHand, [32 - 20 * draw, 0, 0]), 1.2)] : []),
  ];
};

export const mage: Model = (moment) => {
  const lift = keyed(moment, 0, [0.2, 0.6, 1, 1, 0.7, 0.3]);
  const right: Arm = [0.2 + lift + 0.2 * stride(moment), 1.4 + 0.6 * lift];
  const body = buildBody(moment, { sleeves: CLOTH, legs: HOSE, right });
  const { head, rightHand } = body;
  const angle = Math.PI - 0.5 * lift;
  const tip = swung(rightHand, 52, angle);
  return [
    ...body.solids,
    drum(CLOTH, [0, 0, 14], 44, 23, 15),
    nape(LINEN, body),
    limb('#f2efe8', plus(head, [8, 0, -7]), plus(head, [15, 0, -20]), 7, 2.5),
    drum(CLOTH, plus(head, [0, 0, 8]), 3, 20, 12),
    drum(GOLD, plus(head, [0, 0, 10]), 4, 11.5, 10.5),
    drum(CLOTH, plus(head, [0, 0, 14]), 27, 10.5, 0.5),
    limb(WOOD, swung(rightHand, -62, angle), tip, 2.4),
    ball('#aef0ff', tip, 6 + 5 * lift),
  ];
};

export const worker: Model = (moment) => {
  const { arm, angle } = blow(moment);
  const body = buildBody(moment, { sleeves: SKIN, legs: LINEN, right: arm });
  const { head, rightHand } = body;
  const end = swung(rightHand, 36, angle);
  return [
    ...body.solids,
    nape(LEATHER, body),
    drum('#d9bd6a', plus(head, [0, 0, 8]), 4, 20, 10),
    dome('#d9bd6a', plus(head, [0, 0, 11]), 11, 10),
    limb(WOOD, swung(rightHand, -8, angle), end, 2.4),
    ...[1, -1].map((way) => limb(MAIL, end, swung(end, 16, angle + 1.8 * way), 3.4, 1)),
  ];
};
