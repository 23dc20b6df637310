import { circle, type Face, panel, project, rectangle, type Spot, shadow, solid } from './solids';

export type ModelName = 'keep' | 'tower' | 'wallX' | 'wallY' | 'gate' | 'hall' | 'chest';

export interface Model {
  /** From back to front. */
  readonly faces: readonly Face[];
  /** How many tiles it covers on each side of its own. */
  readonly reach: number;
}

/** No model is taller than this, in half heights of a tile. */
export const MAX_MODEL_HEIGHT = 12;

const CENTER: Spot = [0, 0];
const OPENING = -0.72;

let models: Record<ModelName, Model> | undefined;

export function modelOf(name: ModelName): Model {
  models ??= {
    keep: { faces: keep(), reach: 1 },
    tower: {
      faces: [
        shadow(circle(CENTER, 0.46), 3.4, circle(CENTER, 0.3)),
        ...tower(CENTER, 0.6, 0, 2.7),
      ],
      reach: 0,
    },
    wallX: { faces: wall(1, 0), reach: 0 },
    wallY: { faces: wall(0, 1), reach: 0 },
    gate: { faces: gate(), reach: 0 },
    hall: { faces: hall(), reach: 0 },
    chest: { faces: chest(), reach: 0 },
  };
  return models[name];
}

function keep(): Face[] {
  const turret = (x: number, y: number): Face[] => tower([x, y], 0.42, 0, 3.9);
  const [x, y] = project(CENTER, 9);
  return [
    shadow(rectangle(CENTER, 1, 1.3), 4.6, rectangle(CENTER, 1, 0.9)),
    ...turret(-1, -1),
    ...solid('wall', rectangle(CENTER, 1), 0, 3),
    panel(
      'wall',
      OPENING,
      [
        [-0.22, 1],
        [0.22, 1],
      ],
      0,
      1.2,
    ),
    ...[-0.3, 0.3].flatMap((at) => [
      panel(
        'wall',
        OPENING,
        [
          [at - 0.07, 1],
          [at + 0.07, 1],
        ],
        1.8,
        2.4,
      ),
      panel(
        'wall',
        OPENING,
        [
          [1, at - 0.07],
          [1, at + 0.07],
        ],
        1.8,
        2.4,
      ),
    ]),
    ...solid('roof', rectangle(CENTER, 1.04), 3, 3.9, rectangle(CENTER, 0.5)),
    ...tower(CENTER, 0.66, 3.9, 6.4),
    ...solid('wall', rectangle(CENTER, 0.02), 8.8, 10.6),
    { polygon: [x, y - 1.6, x + 1, y - 1.05, x, y - 0.5], material: 'trim', light: 0 },
    ...turret(1, -1),
    ...turret(-1, 1),
    ...turret(1, 1),
  ];
}

function tower(spot: Spot, radius: number, from: number, to: number): Face[] {
  const [x, y] = [spot[0] + radius * 0.57, spot[1] + radius * 0.57];
  return [
    ...solid('wall', circle(spot, radius * 0.8), from, to),
    panel(
      'wall',
      OPENING,
      [
        [x - 0.04, y + 0.04],
        [x + 0.04, y - 0.04],
      ],
      to - 1.15,
      to - 0.65,
    ),
    ...solid('roof', circle(spot, radius), to, to + radius * 3.9, circle(spot, 0)),
  ];
}

/** A length of wall that runs along x or along y. */
function wall(alongX: number, alongY: number): Face[] {
  const block = (at: number, length: number, from: number, to: number): Face[] => {
    const plan = rectangle(
      [at * alongX, at * alongY],
      alongX ? length : 0.17,
      alongY ? length : 0.17,
    );
    return solid('wall', plan, from, to);
  };
  const cast = alongY ? [shadow(rectangle(CENTER, 0.17, 0.5), 1.5)] : [];
  return [
    ...cast,
    ...block(0, 0.51, 0, 1.25),
    ...[-0.25, 0.25].flatMap((at) => block(at, 0.13, 1.25, 1.55)),
  ];
}

function gate(): Face[] {
  return [
    ...solid('wall', rectangle(CENTER, 0.5, 0.36), 0, 2),
    panel(
      'wall',
      OPENING,
      [
        [-0.26, 0.36],
        [0.26, 0.36],
      ],
      0,
      1.25,
    ),
    ...solid('roof', rectangle(CENTER, 0.54, 0.42), 2, 2.9, rectangle(CENTER, 0.25, 0)),
  ];
}

function hall(): Face[] {
  return [
    shadow(rectangle(CENTER, 0.42, 0.32), 1.2),
    ...solid('wall', rectangle(CENTER, 0.42, 0.32), 0, 0.8),
    panel(
      'wall',
      OPENING,
      [
        [-0.09, 0.32],
        [0.09, 0.32],
      ],
      0,
      0.55,
    ),
    ...solid('roof', rectangle(CENTER, 0.48, 0.38), 0.8, 1.6, rectangle(CENTER, 0.3, 0)),
  ];
}

function chest(): Face[] {
  const slice = (material: 'wall' | 'trim', at: number, half: number): Face[] => [
    ...solid(material, rectangle([at, 0], half, 0.17), 0, 0.36),
    ...solid(material, rectangle([at, 0], half, 0.17), 0.36, 0.54, rectangle([at, 0], half, 0.08)),
  ];
  return [
    shadow(rectangle(CENTER, 0.27, 0.19), 0.55),
    ...slice('trim', -0.22, 0.04),
    ...slice('wall', 0, 0.18),
    ...slice('trim', 0.22, 0.04),
    panel(
      'wall',
      -0.3,
      [
        [0.26, -0.11],
        [0.26, 0.11],
      ],
      0.06,
      0.36,
    ),
    panel(
      'wall',
      OPENING,
      [
        [-0.18, 0.17],
        [0.18, 0.17],
      ],
      0.32,
      0.35,
    ),
    panel(
      'trim',
      0.1,
      [
        [-0.04, 0.17],
        [0.04, 0.17],
      ],
      0.2,
      0.4,
    ),
  ];
}
